// A module of its own, so that the bundler leaves the features out of the first download.
export { domMin as default } from 'framer-motion';
