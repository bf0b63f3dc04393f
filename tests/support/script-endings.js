// How a Python or JavaScript test program is expected to end.

export const fails = (source, line, cause, params, more) => ({
  source,
  ends: { status: "run-time-error", cause, line, ...(params && { params }) },
  ...more,
});
export const lacks = (source, line, cause, params) => ({
  source,
  ends: { status: "unsupported", cause, line, ...(params && { params }) },
});
