type State = Record<string, unknown>;

/** Turns one version's state into the next's. It gets the state unchecked, and passes on whatever it does not know. */
type Migration = (state: State) => State;

/** In order: the first leads from version 1 to 2. Each has a file in this folder, and a fixture in `tests/fixtures/saves/`. */
const MIGRATIONS: readonly Migration[] = [];

export const SAVE_VERSION = MIGRATIONS.length + 1;

export const migrate = (state: State, fromVersion: number, migrations = MIGRATIONS): State =>
  migrations.slice(fromVersion - 1).reduce((migrated, migration) => migration(migrated), state);
