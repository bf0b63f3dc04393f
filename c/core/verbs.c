#include "core/verbs.h"

static Job job_open(const char *output_channel) {
    return (Job){.in = reader_open(STREAM_INPUT, writer_open("report")), .out = writer_open(output_channel)};
}

static void job_close(Job *job) {
    writer_flush(job->out);
    writer_flush(job->in->report);
}

// UTF-16 opens with its own byte order mark, or has a zero byte in its first character.
static bool is_utf16(Reader *in) {
    const uint8_t *text = in->cursor;
    return text[0] >= 0xFE || (reader_ahead(in, 2) >= 2 && (text[0] == 0) != (text[1] == 0));
}

static void expect_text(Reader *in) {
    const Spot start = spot_character(in);
    if (is_utf16(in)) reject(in, start, "utf16", NULL);
    skip_space(in);
    if (reader_at_end(in)) reject(in, start, in->stream == STREAM_INPUT ? "empty" : "no_answer", NULL);
}

static void expect_end(Reader *in) {
    skip_space(in);
    if (!reader_at_end(in)) reject(in, spot_next(in), in->stream == STREAM_INPUT ? "left_over" : "long_answer", NULL);
}

static void *parse_whole(const Task *task, Job *job) {
    expect_text(job->in);
    void *instance = task->parse(job);
    expect_end(job->in);
    return instance;
}

// Some faults, such as a Sudoku with no completion, show only in solving.
void verb_validate(const Task *task) {
    Job job = job_open(NULL);
    job.in->strict = true;
    task->solve(&job, parse_whole(task, &job));
    job_close(&job);
}

void verb_solve(const Task *task, const Window *window) {
    Job job = job_open("output");
    Trace trace = {.report = job.in->report};
    if (window) {
        trace.window = *window;
        job.trace = &trace;
    }
    task->solve(&job, parse_whole(task, &job));
    job_close(&job);
}

void verb_check(const Task *task) {
    Job job = job_open(NULL);
    void *instance = parse_whole(task, &job);
    task->solve(&job, instance);

    Reader *answer = reader_open(STREAM_ANSWER, job.in->report);
    expect_text(answer);
    if (task->several_answers) {
        task->check(answer, instance);
        expect_end(answer);
    } else {
        writer_flush(job.out);
        const Span ours = {job.out->kept, job.out->kept + job.out->kept_length};
        const Message *difference = first_difference(ours, read_whole(STREAM_ANSWER), (Comparison){0});
        if (difference) {
            task->check(answer, instance);
            reject_with(answer, difference);
        }
    }
    job_close(&job);
}

void verb_compare(Comparison comparison) {
    const Message *difference = first_difference(read_whole(STREAM_INPUT), read_whole(STREAM_ANSWER), comparison);
    if (difference) reject_with(reader_open(STREAM_ANSWER, writer_open("report")), difference);
}

void verb_generate(const Task *task, int32_t shape, int32_t size, uint32_t seed) {
    Writer *out = writer_open("output");
    Random random = {.state = (uint64_t)size << 32 | seed};
    task->shapes[shape].generate(out, &random, size);
    writer_flush(out);
}

bool verb_shrink(const Task *task, int32_t attempt) {
    Job job = job_open("output");
    job.shrinking = true;
    Shrinker shrinker = {.turns_to_pass = attempt};
    task->shrink(job.out, &shrinker, parse_whole(task, &job));
    job_close(&job);
    return shrinker_is_done(&shrinker);
}

// A shrinker that is done from the start lets no change happen, so the task only writes its instance.
void verb_normalize(const Task *task) { verb_shrink(task, SHRINKER_DONE); }
