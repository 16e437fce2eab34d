/* The public functions of the library. A solver is a service of its own, with just one session. */
#include "boggled.h"

#include <stdlib.h>

#include "proto/clock.h"
#include "search/solve.h"
#include "search/wavefront.h"
#include "verbs/dispatch.h"
#include "verbs/reply.h"

#define TIME_LIMIT_DEFAULT (10 * SECOND)

struct boggled_dict {
	struct catalog *catalog;
};

struct boggled_solver {
	struct service service;
	struct session session;
	struct executor *executor;
	atomic_bool cancelled;
	struct buffer text; /* the last reply, or the last word */
	struct ruling ruling;
};

/* Always false. A text that is too long is cut between two characters. */
static bool
report(const struct error *error, struct boggled_error *out)
{
	if (out == NULL)
		return false;
	strlcpy(out->code, error_names[error->code], sizeof(out->code));
	strlcpy(out->text, error->text, sizeof(out->text));
	out->text[text_span_utf8(text_of(out->text))] = '\0';
	return false;
}

static void *
report_no_memory(struct boggled_error *out)
{
	struct error error;

	(void)FAIL_NO_MEMORY(&error);
	report(&error, out);
	return NULL;
}

/* ---- Dictionaries ---- */

static struct catalog *
load_catalog(const char *spec, const char *const *words, size_t count, struct error *error)
{
	struct arena memory = { 0 };
	struct catalog *catalog = NULL;
	struct source source;
	const bool ok = spec != NULL ? source_parse(&source, text_of(spec), &memory, error)
	                             : source_default(&source, &memory, error);

	source.words = words;
	source.word_count = count;
	if (ok)
		catalog = catalog_load(&(struct catalog_plan){ &source, .source_count = 1 },
		    (struct load_settings){ .note = NULL }, error);
	/* The dictionary's name is in that memory, and the catalog has nothing in its own. */
	if (catalog != NULL)
		catalog->memory = memory;
	else
		arena_free(&memory);
	return catalog;
}

static struct boggled_dict *
new_dict(const char *spec, const char *const *words, size_t count, struct boggled_error *out)
{
	struct boggled_dict *dict = malloc(sizeof(*dict));
	struct error error;

	if (dict == NULL)
		return report_no_memory(out);
	dict->catalog = load_catalog(spec, words, count, &error);
	if (dict->catalog != NULL)
		return dict;
	free(dict);
	report(&error, out);
	return NULL;
}

struct boggled_dict *
boggled_dict_open(const char *spec, struct boggled_error *error)
{
	return new_dict(spec, NULL, 0, error);
}

struct boggled_dict *
boggled_dict_from_words(
    const char *const *words, size_t count, const char *options, struct boggled_error *error)
{
	struct buffer spec = { 0 };

	buffer_add_string(&spec, count > 0 ? "words" : DICT_EMPTY);
	if (options != NULL && options[0] != '\0')
		buffer_printf(&spec, ",%s", options);
	const char *text = buffer_string(&spec);
	struct boggled_dict *dict =
	    spec.failed ? report_no_memory(error) : new_dict(text, words, count, error);
	buffer_free(&spec);
	return dict;
}

void
boggled_dict_free(struct boggled_dict *dict)
{
	if (dict != NULL)
		catalog_release(dict->catalog);
	free(dict);
}

/* ---- Solvers ---- */

static struct work *
begin_call(struct boggled_solver *solver)
{
	struct work *work = &solver->executor->work;

	work_begin_timed(
	    work, clock_now(), solver->service.settings.time_limit, &solver->cancelled);
	work->error.code = ERROR_INTERNAL;
	buffer_truncate(&solver->text, 0);
	solver->text.failed = false;
	return work;
}

/* A cancel is used up by the call that it ends. */
static bool
end_call(struct boggled_solver *solver, bool ok, struct boggled_error *error)
{
	const struct work *work = &solver->executor->work;

	if (ok)
		return true;
	if (work->error.code == setting_names_plain.cancelled.code)
		solver->cancelled = false;
	return report(&work->error, error);
}

static bool
set_rules(struct boggled_solver *solver, const char *rules, struct boggled_error *error)
{
	struct buffer line = { 0 };

	buffer_printf(&line, "RULES %s", rules);
	struct text reply = text_of(boggled_request(solver, buffer_string(&line)));
	buffer_free(&line);
	if (text_skip(&reply, TEXT("OK ")))
		return true;
	return report(&solver->executor->work.error, error);
}

struct boggled_solver *
boggled_solver_new(const struct boggled_dict *dict, const char *rules, struct boggled_error *error)
{
	struct boggled_solver *solver = calloc(1, sizeof(*solver));
	struct error cause;
	const struct service_settings settings = { kernel_find(TEXT("auto"), &cause),
		TIME_LIMIT_DEFAULT, UINT64_MAX, UINT64_MAX, .names = &setting_names_plain };

	if (solver == NULL)
		return report_no_memory(error);
	dict->catalog->references++;
	if (service_init(&solver->service, &settings, dict->catalog, &cause))
		solver->executor = executor_new(&solver->service);
	session_init(&solver->session, &solver->service, false);
	if (solver->executor == NULL) {
		boggled_solver_free(solver);
		return report_no_memory(error);
	}
	executor_acquire(solver->executor);
	solver->executor->work.shared_memory = NULL;
	if (rules != NULL && !set_rules(solver, rules, error)) {
		boggled_solver_free(solver);
		return NULL;
	}
	return solver;
}

void
boggled_solver_free(struct boggled_solver *solver)
{
	if (solver == NULL)
		return;
	session_free(&solver->session);
	service_free(&solver->service);
	buffer_free(&solver->text);
	free(solver);
}

void
boggled_solver_set_time_limit(struct boggled_solver *solver, double seconds)
{
	const bool is_limit = seconds > 0 && seconds < (double)UINT32_MAX;

	solver->service.settings.time_limit =
	    is_limit ? (uint64_t)(seconds * (double)SECOND) : UINT64_MAX;
}

void
boggled_solver_cancel(struct boggled_solver *solver)
{
	solver->cancelled = true;
}

/* ---- Boards ---- */

/* Sets up a search of the board, under the session's rules and words. */
static bool
begin_search(struct boggled_solver *solver, const char *board, struct request_context *context)
{
	struct text argument = text_of(board);
	struct call call; /* not cleared: the request's options are large, and none is given */

	call.session = &solver->session;
	call.executor = solver->executor;
	call.catalog = solver->executor->catalog;
	call.work = begin_call(solver);
	call.request.given = 0;
	call.request.arguments = &argument;
	call.request.count = 1;
	if (!work_spend(call.work, 1 + argument.length))
		return false;
	if (quote_first_unsafe(argument) < argument.length)
		return WORK_FAIL(call.work, ERROR_USAGE,
		    "the board %s is not plain UTF-8 on one line", quote(argument).text);
	return context_search(context, &call, true);
}

bool
boggled_score(struct boggled_solver *solver, const char *board, struct boggled_totals *totals,
    struct boggled_error *error)
{
	struct request_context context;
	struct totals found;
	bool ok = begin_search(solver, board, &context);

	if (ok)
		ok = solve_totals(&context.search, &context.lexicon, &found);
	if (ok)
		*totals = (struct boggled_totals){ found.score, found.count };
	return end_call(solver, ok, error);
}

static bool
describe_word(struct boggled_solver *solver, const struct lexicon *lexicon,
    const struct found *found, struct boggled_word *word)
{
	buffer_truncate(&solver->text, 0);
	buffer_add(&solver->text, found->word);
	*word = (struct boggled_word){ buffer_string(&solver->text), NULL, found->points,
		found->path.each, found->path.count, lexicon_rank(lexicon, found->number),
		lexicon_tier(lexicon, found->number) == TIER_COMMON };
	if (solver->text.failed)
		return FAIL_NO_MEMORY(&solver->executor->work.error);
	return true;
}

bool
boggled_solve(struct boggled_solver *solver, const char *board,
    bool (*visit)(void *context, const struct boggled_word *word), void *context,
    struct boggled_error *error)
{
	const struct listing listing = { ORDER_POINTS, SCORE_MAX, .with_paths = true };
	struct request_context request;
	struct solution solution;
	struct boggled_word word;
	bool ok = begin_search(solver, board, &request);

	if (ok)
		ok = solve_words(&request.search, &request.lexicon, &listing, &solution);
	for (size_t i = 0; ok && i < solution.count; i++) {
		ok = describe_word(solver, &request.lexicon, &solution.words[i], &word);
		if (ok && !visit(context, &word))
			break;
	}
	return end_call(solver, ok, error);
}

static bool
check_word(
    struct boggled_solver *solver, const char *board, struct text typed, struct boggled_word *word)
{
	struct ruling *ruling = &solver->ruling;
	struct request_context context;
	struct referee referee;
	char bytes[WORD_BYTES_MAX];

	if (!begin_search(solver, board, &context))
		return false;
	if (!referee_begin(&referee, &context.search, &context.rules, &context.lexicon))
		return false;
	if (!referee_judge(&referee, typed, false, ruling))
		return false;
	const bool counts = ruling->verdict == VERDICT_UNIQUE;
	const struct found found = { ruling->number, .word = word_to_utf8(&ruling->word, bytes),
		.points = counts ? ruling->points : 0,
		.path = { ruling->trace.path, counts ? ruling->trace.steps : 0 } };
	if (!describe_word(solver, &context.lexicon, &found, word))
		return false;
	if (!counts)
		*word =
		    (struct boggled_word){ word->text, .reason = verdict_name(ruling->verdict) };
	return true;
}

bool
boggled_check(struct boggled_solver *solver, const char *board, const char *typed,
    struct boggled_word *word, struct boggled_error *error)
{
	return end_call(solver, check_word(solver, board, text_of(typed), word), error);
}

/* ---- Requests ---- */

const char *
boggled_request(struct boggled_solver *solver, const char *request)
{
	const struct dispatch dispatch = { &solver->session, solver->executor, &solver->text,
		NULL };
	struct buffer copy = { 0 }; /* as the request may be part of the last reply */

	buffer_add_string(&copy, request);
	struct text line = buffer_text(&copy);
	text_drop_end(&line, "\n");
	const enum verb verb = dispatch_verb(line);
	struct work *work = begin_call(solver);
	if (verb == VERB_STATS || verb == VERB_RELOAD || verb == VERB_QUIT) {
		error_format(&work->error, ERROR_USAGE, "%s is only for the daemon",
		    verb_schemas[verb].name);
		dispatch_refuse(&dispatch, line, &work->error);
	} else {
		dispatch_line(&dispatch, line);
	}
	end_call(solver, false, NULL);
	const char *reply = buffer_string(&solver->text);
	const bool failed = copy.failed || solver->text.failed;
	buffer_free(&copy);
	return failed ? "ERR busy out of memory; try again\n" : reply;
}
