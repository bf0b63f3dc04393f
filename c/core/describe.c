// Reports a task's descriptor, so that statements, docs and test sets take their figures from the C.
#include "core/verbs.h"

COLD static void describe_part(Writer *out, const char *type, const char *name, const Param *params) {
    json_begin(out, type);
    json_text(out, "name", name);
    json_params(out, params);
    json_end(out);
}

COLD static void describe_limit(Writer *out, const Limit *limit) {
    describe_part(out, "limit", limit->name,
                  PARAMS({"min", limit->min}, {"max", limit->max}, {"floor", limit->floor}, {"cap", limit->cap},
                         {"minInferred", limit->min_inferred}, {"maxInferred", limit->max_inferred}));
}

COLD void verb_describe(const Task *task) {
    Writer *out = writer_open("report");
    json_begin(out, "task");
    json_text(out, "id", task->id);
    json_text(out, "title", task->title);
    json_params(out, PARAMS({"seconds", task->seconds}, {"megabytes", task->megabytes}));
    json_end(out);
    describe_part(out, "size", NULL,
                  PARAMS({"min", task->min_size}, {"usual", task->usual_size}, {"max", task->max_size}));
    for (const Limit *const *limit = task->limits; *limit; limit++) describe_limit(out, *limit);
    for (const Shape *shape = task->shapes; shape->name; shape++) describe_part(out, "shape", shape->name, NULL);
    for (const Group *group = task->groups; group->cases; group++) {
        describe_part(out, "group", NULL, PARAMS({"points", group->points}));
        for (const Case *test = group->cases; test->shape; test++)
            describe_part(out, "case", test->shape, PARAMS({"size", test->size}, {"seed", test->seed}));
    }
    writer_flush(out);
}
