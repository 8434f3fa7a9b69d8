// A second GL driver for Chromium. It compiles shaders its own way, and so shows what SwiftShader forgives.
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium, inFolders, LIBRARY_FOLDERS } from './chromium.js';

const LIBRARIES = ['libEGL.so.1', 'libEGL_mesa.so.0', 'libGLESv2.so.2'];
const FLAGS = ['--use-gl=angle', '--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu'];

export const findMesa = () => LIBRARIES.every((file) => inFolders(LIBRARY_FOLDERS, [file]).some(existsSync));

export const launchOnMesa = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_FLAGS.filter((flag) => !flag.includes('swiftshader')), ...FLAGS],
    env: { ...process.env, EGL_PLATFORM: 'surfaceless', LIBGL_ALWAYS_SOFTWARE: '1' },
  });
