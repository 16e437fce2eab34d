/* Checks a line, runs the command of its verb, and counts the outcome for STATS. */
#include "verbs/dispatch.h"

#include "proto/clock.h"
#include "proto/error.h"
#include "proto/wire.h"
#include "verbs/reply.h"

enum {
	REQUEST_EFFORT = 50,
	STATUS_LINE_BYTES = 400,
	SMALL_REPLY_BYTES = 16 << 10, /* a larger reply must fit in the memory for all sessions */
};

/* Refuses a line that is not plain UTF-8 text. */
static bool
check_line(struct text line, struct work *work)
{
	if (!work_spend(work, REQUEST_EFFORT + 2 * line.length))
		return false;
	const size_t offset = quote_first_unsafe(line);
	struct text rest = text_after(line, offset);

	if (offset == line.length)
		return true;
	const char *fault = text_rune(&rest) < 0 ? "is not UTF-8" : "is a control character";
	return WORK_FAIL(work, ERROR_USAGE,
	    "byte %zu of the request, %s, %s; send plain UTF-8 text", offset + 1,
	    quote((struct text){ line.at + offset, line.length - offset - rest.length }).text,
	    fault);
}

/* Refuses too few arguments, or too many. */
static bool
check_arguments(const struct call *call, enum verb verb)
{
	const struct verb_schema *schema = &verb_schemas[verb];
	const struct request *request = &call->request;
	const char *synopsis = commands[verb]->synopsis;

	if (request->count < schema->arguments_least)
		return WORK_FAIL(call->work, ERROR_USAGE, "an argument is missing; write %s %s",
		    schema->name, synopsis);
	if (request->count <= schema->arguments_most)
		return true;
	return WORK_FAIL(call->work, ERROR_USAGE, "%s is one argument too many; write %s%s%s",
	    quote(request->arguments[schema->arguments_most]).text, schema->name,
	    synopsis[0] != '\0' ? " " : "", synopsis);
}

/* Applies time=, which may only shorten the service's limit. */
static bool
set_time_limit(struct call *call)
{
	const uint64_t most = call->executor->service->settings.time_limit;
	uint64_t limit;

	if (!request_has(&call->request, OPTION_TIME))
		return true;
	const struct text value = call->request.options[OPTION_TIME];
	if (!text_seconds(value, &limit) || limit == 0 || limit > most)
		return WORK_FAIL(call->work, ERROR_USAGE,
		    "time must be seconds, above 0 and at most %s%s of %g, not %s",
		    work_names(call->work)->owner, work_names(call->work)->time_limit,
		    clock_seconds(most), quote(value).text);
	call->work->time_limit = limit;
	return true;
}

/*
 * Finds time= in a deferred request, which may not have been parsed yet. Its limit must also cover
 * the wait for a worker. A bad value is ignored here, and refused when the request runs.
 */
static void
peek_time_limit(struct work *work, struct text rest)
{
	const size_t key = strlen("time=");
	struct text token;
	uint64_t limit;

	while (text_token(&rest, &token) && !text_equal(token, TEXT("--"))) {
		if (token.length <= key || !text_is(text_first(token, key), "time="))
			continue;
		if (!text_seconds(text_after(token, key), &limit))
			continue;
		if (limit > 0 && limit < work->time_limit)
			work->time_limit = limit;
	}
}

/* Parses what follows the verb, and runs its command. A failure may leave part of a reply. */
static bool
run_command(const struct dispatch *dispatch, enum verb verb, struct text rest)
{
	struct executor *executor = dispatch->executor;
	const size_t before = buffer_length(dispatch->out);
	struct call call; /* not cleared: the request's options are large, and mostly unused */

	/* Make room for the status first, so that a command that changes something can say so. */
	if (buffer_reserve(dispatch->out, STATUS_LINE_BYTES) == NULL)
		return FAIL_NO_MEMORY(&executor->work.error);
	executor_acquire(executor);
	call.session = dispatch->session;
	call.executor = executor;
	call.catalog = executor->catalog;
	call.work = &executor->work;
	call.out = dispatch->out;
	call.sender = dispatch->sender;
	if (!request_parse(&call.request, rest, verb, call.work))
		return false;
	if (!check_arguments(&call, verb))
		return false;
	if (!set_time_limit(&call))
		return false;
	if (!commands[verb]->run(&call))
		return false;
	if (call.out->failed)
		return FAIL_NO_MEMORY(&call.work->error);
	const size_t size = buffer_length(call.out) - before;
	if (size <= SMALL_REPLY_BYTES)
		return true;
	return session_reserve(call.session, size, &call.work->error);
}

/* Writes an ERR line, and counts it. */
static enum dispatch_result
answer_error(const struct dispatch *dispatch, enum verb verb, const struct error *error)
{
	if (verb != VERB_UNKNOWN) {
		counter_add(&dispatch->executor->requests[verb], 1);
		if (commands[verb]->replaces_board)
			session_clear_board(dispatch->session);
	}
	/* A request that was cancelled because its client hung up is not counted as an error. */
	if (!dispatch->session->has_hung_up)
		counter_add(&dispatch->executor->errors[error->code], 1);
	reply_error(dispatch->out, error);
	if (verb == VERB_UNKNOWN)
		return DISPATCH_NO_VERB;
	return error->code == ERROR_TIMEOUT ? DISPATCH_TIMED_OUT : DISPATCH_DONE;
}

/* Closes the connection, so that a web page cannot send requests in the body of a POST. */
static enum dispatch_result
refuse_http(const struct dispatch *dispatch)
{
	static const struct error error = { ERROR_USAGE,
		"this is not an HTTP server; connect with bogglec or netcat" };

	answer_error(dispatch, VERB_UNKNOWN, &error);
	return DISPATCH_CLOSE;
}

static enum dispatch_result
count_answered(struct executor *executor, enum verb verb)
{
	counter_add(&executor->requests[verb], 1);
	return commands[verb]->ends_connection ? DISPATCH_CLOSE : DISPATCH_DONE;
}

/* Ends an attempt that failed. If it only ran out of effort, the request goes to a worker. */
static enum dispatch_result
defer_or_refuse(const struct dispatch *dispatch, enum verb verb, struct text rest)
{
	struct work *work = &dispatch->executor->work;

	if (!work->deferred)
		return answer_error(dispatch, verb, &work->error);
	peek_time_limit(work, rest);
	if (verb != VERB_UNKNOWN && commands[verb]->open_ended)
		return DISPATCH_OPEN_ENDED_WORKER;
	return DISPATCH_WORKER;
}

enum dispatch_result
dispatch_line(const struct dispatch *dispatch, struct text line)
{
	struct executor *executor = dispatch->executor;
	struct work *work = &executor->work;
	const struct text content = line_content(line);
	const size_t before = buffer_length(dispatch->out);
	struct text rest = content, name;

	if (line_looks_like_http(content))
		return refuse_http(dispatch);
	if (!line_is_request(content) || !text_token(&rest, &name))
		return DISPATCH_NO_VERB;
	const enum verb verb = verb_find(name);
	if (!check_line(content, work))
		return defer_or_refuse(dispatch, verb, rest);
	if (verb == VERB_UNKNOWN) {
		request_refuse_verb(name, &work->error);
		return defer_or_refuse(dispatch, verb, rest);
	}
	if (!run_command(dispatch, verb, rest)) {
		buffer_truncate(dispatch->out, before);
		return defer_or_refuse(dispatch, verb, rest);
	}
	if (commands[verb]->reloaded != NULL)
		return DISPATCH_RELOAD;
	return count_answered(executor, verb);
}

enum verb
dispatch_verb(struct text line)
{
	struct text content = line_content(line), name = content;

	text_token(&content, &name);
	return verb_find(name);
}

enum dispatch_result
dispatch_refuse(const struct dispatch *dispatch, struct text line, const struct error *error)
{
	const struct text content = line_content(line);

	if (line_looks_like_http(content))
		return refuse_http(dispatch);
	if (content.length > 0 && !line_is_request(content))
		return DISPATCH_NO_VERB; /* a comment gets no reply, whatever is wrong with it */
	return answer_error(dispatch, dispatch_verb(line), error);
}

enum dispatch_result
dispatch_reloaded(const struct dispatch *dispatch, const struct reload_outcome *outcome)
{
	if (!outcome->ok)
		return answer_error(dispatch, VERB_RELOAD, &outcome->error);
	commands[VERB_RELOAD]->reloaded(dispatch->out, outcome);
	return count_answered(dispatch->executor, VERB_RELOAD);
}
