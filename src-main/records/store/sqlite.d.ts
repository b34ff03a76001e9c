// The little that we use of Electron's SQLite, which the types of Node 20 lack.
declare module "node:sqlite" {
  export type Value = string | number | null;

  export class DatabaseSync {
    constructor(file: string);
    exec(sql: string): void;
    prepare(sql: string): {
      run(...values: Value[]): unknown;
      all(...values: Value[]): unknown[];
    };
    close(): void;
  }
}
