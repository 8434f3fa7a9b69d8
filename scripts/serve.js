export { serveDist } from '../bin/serve.js';
