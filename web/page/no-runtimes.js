// `nio site --no-runtimes` publishes this in their place, so that the page can tell that from a failed download.
Object.assign(document.currentScript ?? {}, { payload: {} });
