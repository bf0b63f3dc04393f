// The teacher's own tasks on this site. `nio site --task` writes its list in place of this empty one.
Object.assign(globalThis, { nioPublishedTasks: [] });
