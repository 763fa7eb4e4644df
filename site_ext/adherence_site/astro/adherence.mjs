// The Astro integration of coaching-adherence.
// `adherence init --site astro` replaces this file, so pass it options rather than edit it.

import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const PROTOCOL = 1;
const FICHE_NAME = /^coaching-adherence-\d{4}-\d\d-\d\d\.md$/;
const PAGE_URL = /^\/adherence(\/|\/index\.html)?$/;
const PLAN_KEYS = ["coaching_metrics", "coaching_adjustments"];
// Setting `deny` replaces Vite's own list.
const VITE_DENIES = [
  ".env",
  ".env.*",
  "*.{crt,pem,key,p12,pfx,cer,der}",
  ".npmrc",
  ".yarnrc.yml",
  "**/.git/**",
];

/**
 * @param {object} [options]
 * @param {string} [options.garden] The garden's folder, from the site's root. Default: the nearest.
 * @param {string[]} [options.command] How to run `adherence`, such as `["uv", "run", "adherence"]`.
 * @returns {import("astro").AstroIntegration}
 */
export default function adherence({ garden = ".", command = ["adherence"] } = {}) {
  let config;
  let isPrivate;

  const ask = (step, ...more) => {
    const folder = path.resolve(fileURLToPath(config.root), garden);
    const request = ["-C", folder, "astro", `${PROTOCOL}`, step, fileURLToPath(config.outDir)];
    return run([...command, ...request, ...more], config.root);
  };

  // Astro emptied this folder when the build began, so all that it holds is the build's.
  const discardOutput = () => {
    const folder = fileURLToPath(config.outDir);
    if (config.vite.build?.emptyOutDir === false || !fs.existsSync(folder)) return;
    for (const name of fs.readdirSync(folder)) {
      if (name !== ".git") fs.rmSync(path.join(folder, name), { recursive: true, force: true });
    }
  };

  const guard = {
    name: "adherence:guard",
    hooks: {
      // A build can die anywhere between its first page and the guard.
      "astro:build:setup": () => void process.off("exit", discardOutput).on("exit", discardOutput),
      "astro:build:done": async ({ dir, logger }) => {
        try {
          logger.info((await ask("finish", fileURLToPath(dir))).said);
        } catch (error) {
          discardOutput();
          throw error;
        } finally {
          process.off("exit", discardOutput);
        }
      },
    },
  };

  return {
    name: "adherence",
    hooks: {
      "astro:config:setup": async (setup) => {
        if (setup.command === "preview") return;
        config = setup.config;
        const described = JSON.parse((await ask("describe")).result);
        isPrivate = privacyTest(described);
        const deny = [...(config.vite.server?.fs?.deny ? [] : VITE_DENIES), ...denied(described)];
        const plugins = [filteredCollections(described), noPrivateModules(described)];
        setup.updateConfig({
          integrations: [afterAllOthers(guard)],
          vite: { plugins, server: { fs: { deny } } },
        });
      },
      "astro:config:done": (done) => {
        config = done.config;
      },
      "astro:server:setup": ({ server, logger }) => {
        server.middlewares.use(async (request, response, next) => {
          try {
            const url = decodeURIComponent(request.url.split("?")[0]);
            // Vite applies `deny` to everything but the public folder.
            if (isPrivate(path.join(fileURLToPath(config.publicDir), url))) {
              return response.writeHead(403).end();
            }
            if (!PAGE_URL.test(url)) return next();
            const { result, said } = await ask("page");
            if (said) logger.warn(said);
            const headers = {
              "content-type": "text/html; charset=utf-8",
              "cache-control": "no-store",
            };
            response.writeHead(200, headers).end(result);
          } catch (error) {
            next(error);
          }
        });
      },
    },
  };
}

/** The command's output. It rejects unless the command ran and succeeded. */
function run([program, ...parameters], cwd) {
  return new Promise((resolve, reject) => {
    execFile(program, parameters, { cwd, maxBuffer: Infinity }, (error, result, stderr) => {
      const said = stderr.trim();
      if (!error) return resolve({ result, said });
      const cure = "Install coaching-adherence and put it on PATH, or set the `command` option.";
      const failure = new Error(said || `\`${program}\` could not run (${error.code}). ${cure}`);
      failure.stack = "";
      reject(failure);
    });
  });
}

/** An integration that appends `last` once no other is left to append one of its own. */
function afterAllOthers(last) {
  const waiting = {
    name: "adherence:order",
    hooks: {
      "astro:config:setup": ({ config, updateConfig }) => {
        const isLast = config.integrations.at(-1).name === waiting.name;
        updateConfig({ integrations: [isLast ? last : waiting] });
      },
    },
  };
  return waiting;
}

function privacyTest({ folders, files }) {
  return (file) => {
    if (!fs.existsSync(file)) return false;
    const name = fs.realpathSync.native(file).replaceAll(path.sep, "/");
    return (
      FICHE_NAME.test(path.basename(name)) ||
      files.includes(name) ||
      folders.some((folder) => name.startsWith(`${folder}/`))
    );
  };
}

/** Globs for the raw files that the dev server must not serve. */
function denied({ folders, files, plans }) {
  const literal = (name) => name.replace(/[*?[\]{}()!+@|^$]/g, "\\$&");
  return [
    "coaching-adherence-????-??-??.md",
    "**/.astro/data-store.json",
    ...folders.map((folder) => `${literal(folder)}/**`),
    ...[...files, ...plans].map(literal),
  ];
}

/** Astro reads Markdown itself, so `deny` does not stop a browser from asking for it as a module. */
function noPrivateModules({ folders, files, plans }) {
  const isDenied = privacyTest({ folders, files: [...files, ...plans] });
  const handler = (id, options) => {
    if (!options?.ssr && isDenied(id.split("?")[0])) {
      throw new Error("This file is private, and is not sent to a browser.");
    }
  };
  return {
    name: "adherence:modules",
    apply: "serve",
    enforce: "pre",
    load: { order: "pre", handler },
  };
}

/** A Vite plugin that gives the site's content config a `glob` which passes over private files. */
function filteredCollections(described) {
  const id = "\0adherence:loaders";
  return {
    name: "adherence:collections",
    enforce: "pre",
    resolveId: (source, importer) => (source === "astro/loaders" && importer !== id ? id : null),
    load: (source) =>
      source !== id
        ? null
        : `import { glob as everything } from "astro/loaders";
           import { withoutPrivateFiles } from ${JSON.stringify(fileURLToPath(import.meta.url))};
           export * from "astro/loaders";
           export const glob = (options) =>
             withoutPrivateFiles(everything(options), ${JSON.stringify(described)});`,
  };
}

/** Private files reach neither the collection's schema nor its store. */
export function withoutPrivateFiles(loader, described) {
  const isPrivate = privacyTest(described);
  const load = (context) => {
    const { store, parseData, config } = context;
    const skips = ({ filePath }) => isPrivate(path.resolve(fileURLToPath(config.root), filePath));
    // Whatever the schema, Astro keeps the whole frontmatter here, and puts it in a server's bundle.
    const frontmatter = (entry) => entry.rendered?.metadata?.frontmatter ?? {};
    for (const entry of store.values()) {
      const isPlan = PLAN_KEYS.some((key) => key in frontmatter(entry));
      if (isPlan || (entry.filePath && skips(entry))) store.delete(entry.id);
    }
    const set = (entry) => {
      for (const key of PLAN_KEYS) delete frontmatter(entry)[key];
      return !skips(entry) && store.set(entry);
    };
    return loader.load({
      ...context,
      store: { ...store, set },
      parseData: async (entry) => (skips(entry) ? entry.data : parseData(entry)),
    });
  };
  return { ...loader, load };
}
