import { createServer, type Server } from 'node:http';
import sirv from 'sirv';

/** A server for the files in a folder. No request can stop it, since a whole class may depend on it. */
export function siteServer(folder: string): Server {
  const sendFile = sirv(folder, { dev: true, etag: true, gzip: true });
  return createServer((request, response) => {
    // sirv throws on a malformed range. A server may ignore ranges, and no file here is large enough to need them.
    delete request.headers.range;
    // A build may take a file away while it is being sent.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    try {
      sendFile(request, response);
    } catch {
      response.destroy();
    }
  });
}
