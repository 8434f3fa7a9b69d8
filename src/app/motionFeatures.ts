// A module of its own, so that the animation engine loads after the first paint.
export { domAnimation } from 'framer-motion';
