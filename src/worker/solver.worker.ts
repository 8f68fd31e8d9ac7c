import { expose } from 'comlink';
import { Questions } from './questions';

expose(new Questions());
