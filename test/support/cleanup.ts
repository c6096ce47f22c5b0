import { afterAll } from 'vitest';
import { removeFolders } from './folders.js';

// Vitest runs this file before each test file, even where they share a process and its modules.
afterAll(removeFolders);
