// The modules that plugins.js makes up.

/** The engine, "plain" or "gzipped". It is inlined so that no host has to serve it. */
declare module "wasm:*" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
declare module "descriptors:" {
  const tasks: import("../engine/types.js").Descriptor[];
  export default tasks;
}
/** The scenes on the home page's cards, "light" or "dark". */
declare module "thumbnails:*" {
  const thumbnails: {
    size: { width: number; height: number };
    paper: string;
    scenes: Record<string, { frame: import("../draw/camera.js").Frame; shapes: import("../draw/shapes.js").Shape[] }>;
  };
  export default thumbnails;
}
declare module "version:" {
  const version: string;
  export default version;
}
declare module "c-sources:*" {
  const byPath: Record<string, string>;
  export default byPath;
}
declare module "folder:*" {
  const byPath: Record<string, string>;
  export default byPath;
}
declare module "bundle:*" {
  const script: string;
  export default script;
}
declare module "text:*" {
  const text: string;
  export default text;
}
declare module "engine-catalogues:" {
  const byTask: Record<string, Record<"en" | "nb", Record<"fields" | "codes", Record<string, string>>>>;
  export default byTask;
}
/** The built-in tasks, from the easiest. */
declare module "tasks:" {
  const listed: import("../tasks/types.js").ListedTask[];
  export default listed;
}

// Only workers have this, and their types cannot be loaded beside the DOM's.
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
