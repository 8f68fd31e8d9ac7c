import { expect, test } from 'vitest';
import { isLocalOnly } from './absolute';

test('only the names of this machine itself are local', () => {
  const local = ['127.0.0.1', '127.3.2.1', 'localhost', 'game.localhost', '[::1]', '0.0.0.0'];
  const others = ['192.168.1.127', 'localhost.example.org', '127.example.org', 'teacher.local', '[fd00::1]'];
  expect([...local, ...others].filter(isLocalOnly)).toEqual(local);
});
