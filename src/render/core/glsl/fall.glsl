// A smoothstep that falls from 1 at `from` to 0 at `to`. With its own edges reversed, smoothstep is undefined.
float fall(float from, float to, float x) { return 1.0 - smoothstep(from, to, x); }
