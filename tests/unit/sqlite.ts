// Node 20 has no `node:sqlite`, so the tests take the same SQLite as WebAssembly.
import { createRequire } from "node:module";

const CODES = { readonly: 8, malformed: 11, "is full": 13, "not a database": 26, "no such": 1 };

function coded(work) {
  try {
    return work();
  } catch (error) {
    error.errcode = Object.entries(CODES).find(([words]) => error.message.includes(words))?.[1];
    throw error;
  }
}

export class DatabaseSync {
  #database;
  #prepared = new Map();

  constructor(file) {
    const { Database } = createRequire(import.meta.url)("node-sqlite3-wasm");
    this.#database = new Database(file);
  }

  exec(sql) {
    coded(() => this.#database.exec(sql));
  }

  prepare(sql) {
    const use = (method, values) =>
      coded(() => {
        const statement = this.#prepared.get(sql) ?? this.#database.prepare(sql);
        // One that has failed would repeat its error.
        this.#prepared.delete(sql);
        try {
          const answer = statement[method](values);
          this.#prepared.set(sql, statement);
          return answer;
        } catch (error) {
          statement.finalize();
          throw error;
        }
      });
    return { run: (...values) => use("run", values), all: (...values) => use("all", values) };
  }

  close() {
    for (const statement of this.#prepared.values()) statement.finalize();
    this.#database.close();
  }
}
