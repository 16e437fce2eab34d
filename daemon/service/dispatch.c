#include "service/dispatch.h"

#include "proto/line.h"
#include "proto/util/clock.h"
#include "proto/util/quote.h"
#include "service/reply.h"

enum { REQUEST_EFFORT = 50, STATUS_LINE_BYTES = 400, SMALL_REPLY_BYTES = 16 << 10 };

static bool
check_bytes(struct text line, struct work *work)
{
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

static bool
check_arguments(const struct call *call, enum verb verb)
{
	const struct verb_schema *schema = &verb_schemas[verb];
	const struct request *request = &call->request;
	const char *synopsis = command_of(call->executor, verb)->synopsis;

	if (request->count < schema->arguments_least)
		return WORK_FAIL(call->work, ERROR_USAGE, "an argument is missing; write %s %s",
		    schema->name, synopsis);
	return request->count <= schema->arguments_most ||
	    WORK_FAIL(call->work, ERROR_USAGE, "%s is one argument too many; write %s%s%s",
	        quote(request->arguments[schema->arguments_most]).text, schema->name,
	        synopsis[0] != '\0' ? " " : "", synopsis);
}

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
		    "time must be seconds, above 0 and at most the daemon's --time-limit of %g, not %s",
		    clock_seconds(most), quote(value).text);
	call->work->time_limit = limit;
	return true;
}

/* A long line is deferred unread, but its own time limit must bound the wait for a worker too. */
static void
peek_time_limit(struct work *work, struct text rest)
{
	struct text token;
	uint64_t limit;

	while (text_token(&rest, &token) && !text_equal(token, TEXT("--")))
		if (token.length > 5 && text_is(text_first(token, 5), "time=") &&
		    text_seconds(text_after(token, 5), &limit) && limit > 0 &&
		    limit < work->time_limit)
			work->time_limit = limit;
}

static bool
run(const struct dispatch *dispatch, enum verb verb, struct text rest)
{
	struct executor *executor = dispatch->executor;
	const size_t before = buffer_length(dispatch->out);
	struct call call; /* not cleared: the request's options are large, and mostly unused */

	/* So that a command that has changed something never lacks the memory to say so. */
	if (buffer_reserve(dispatch->out, STATUS_LINE_BYTES) == NULL)
		return FAIL_NO_MEMORY(&executor->work.error);
	executor_acquire(executor);
	call.session = dispatch->session;
	call.executor = executor;
	call.library = executor->library;
	call.work = &executor->work;
	call.out = dispatch->out;
	call.sender = dispatch->sender;
	if (!request_parse(&call.request, rest, verb, call.work) || !check_arguments(&call, verb) ||
	    !set_time_limit(&call) || !command_of(executor, verb)->run(&call))
		return false;
	if (call.out->failed)
		return FAIL_NO_MEMORY(&call.work->error);
	const size_t size = buffer_length(call.out) - before;
	return size <= SMALL_REPLY_BYTES || session_reserve(call.session, size, &call.work->error);
}

static enum dispatch_result
answer_error(const struct dispatch *dispatch, enum verb verb, const struct error *error)
{
	if (verb != VERB_UNKNOWN) {
		counter_add(&dispatch->executor->requests[verb], 1);
		if (command_of(dispatch->executor, verb)->replaces_board)
			session_clear_board(dispatch->session);
	}
	counter_add(&dispatch->executor->errors[error->code], 1);
	reply_error(dispatch->out, error);
	if (verb == VERB_UNKNOWN)
		return DISPATCH_NO_VERB;
	return error->code == ERROR_TIMEOUT ? DISPATCH_TIMED_OUT : DISPATCH_DONE;
}

static enum dispatch_result
refuse_http(const struct dispatch *dispatch)
{
	static const struct error error = { ERROR_USAGE,
		"this is not an HTTP server; connect with bogglec or netcat" };

	answer_error(dispatch, VERB_UNKNOWN, &error);
	return DISPATCH_CLOSE;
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
	return line_looks_like_http(line_content(line))
	    ? refuse_http(dispatch)
	    : answer_error(dispatch, dispatch_verb(line), error);
}

static enum dispatch_result
count_answered(struct executor *executor, enum verb verb)
{
	counter_add(&executor->requests[verb], 1);
	return command_of(executor, verb)->ends_connection ? DISPATCH_CLOSE : DISPATCH_DONE;
}

enum dispatch_result
dispatch_reloaded(const struct dispatch *dispatch, const struct reload_outcome *outcome)
{
	if (!outcome->ok)
		return answer_error(dispatch, VERB_RELOAD, &outcome->error);
	command_of(dispatch->executor, VERB_RELOAD)->reloaded(dispatch->out, outcome);
	return count_answered(dispatch->executor, VERB_RELOAD);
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
	if (work_spend(work, REQUEST_EFFORT + 2 * content.length) && check_bytes(content, work) &&
	    (verb != VERB_UNKNOWN ? run(dispatch, verb, rest)
	                          : request_refuse_verb(name, &work->error)))
		return command_of(executor, verb)->reloaded != NULL
		    ? DISPATCH_RELOAD
		    : count_answered(executor, verb);
	buffer_truncate(dispatch->out, before);
	if (!work->deferred)
		return answer_error(dispatch, verb, &work->error);
	peek_time_limit(work, rest);
	return verb != VERB_UNKNOWN && command_of(executor, verb)->open_ended
	    ? DISPATCH_OPEN_ENDED_WORKER
	    : DISPATCH_WORKER;
}
