/* Fails each allocation of a conversation in turn. The linker sends the allocators here. */
#include <stdlib.h>

#include "tests/property/property.h"
#include "verbs/dispatch.h"

static size_t until_failure; /* 0 for never */

static bool
fails_now(void)
{
	return until_failure > 0 && --until_failure == 0;
}

/* NOLINTBEGIN: the linker dictates the names */
#define WRAP(name, parameters, arguments) \
	void *__real_##name parameters, *__wrap_##name parameters; \
	void *__wrap_##name parameters \
	{ \
		return fails_now() ? NULL : __real_##name arguments; \
	}

WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *old, size_t size), (old, size))
WRAP(reallocarray, (void *old, size_t count, size_t size), (old, count, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))
/* NOLINTEND */

static const char *const requests[] = { "ADD cat cats act tact scat aaaaaaaaaaaab", "BOARD ca/ts",
	"RULES ruzzle values=A1,C3 points=1,2 times=1,1.5", "SOLVE", "WORD cats",
	"SOLVE paths=yes [C:2W]A?/T[S|T]A", "REMOVE act", "SCORE reuse=yes",
	"SCORE aaaaaaaaaaaaaaab",
	"SCORE catscatscats/tacttacttact/scatscatscat/catscatscats/aaaaaaaaaaaa/tttttttttttt",
	"CELLS except=cat",
	"SOLVE skill=50 seed=1 prefix=c through=1 sort=rank show=spelling,lengths", "DEFINE dog",
	"DICT show=letters", "TALLY ann:cat,dog bob:cat", "ROLL seed=1 with=cats",
	"ROLL seed=1 size=3x3 with=cats,cat,tact once=yes paths=yes letters=a,[th]2 multipliers=2L",
	"ROLL seed=1 dice=ca,at,ts,[sh]c with=sha lookup=no avoid=list",
	"ROLL seed=1 rules=strands size=2x4 with=cats,dogs", "ROLL seed=1 size=3x3 count=3-",
	"PROVE size=1x3 score=1- letters=c,a,t,[ts]", "BEST seed=1 size=2x2 tries=9 limit=2",
	"STRANDS cats/tact with=tact min=3", "DRAW board=cats cat", "DICT", "DICTS", "HELP RULES" };

/* Says whether the failure came. A request that it hits must be refused, and work if resent. */
static bool
converse(struct example *example, size_t failing, struct buffer *out)
{
	struct service service;
	struct session session;

	example_serve(example, &service);
	session_init(&session, &service, false);
	const struct dispatch dispatch = { &session, executor_new(&service), out, NULL };
	until_failure = failing;
	for (size_t i = 0; i < COUNT_OF(requests);) {
		const size_t before = buffer_length(out), left = until_failure;
		work_begin_unlimited(&dispatch.executor->work);
		dispatch_line(&dispatch, text_of(requests[i]));
		struct text reply = text_after(buffer_text(out), before);
		if (left > 0 && until_failure == 0 && text_skip(&reply, TEXT("ERR busy ")))
			buffer_truncate(out, before);
		else
			i++;
	}
	const bool failed = until_failure == 0;
	until_failure = 0;
	session_free(&session);
	CHECK(example, service.held == 0);
	service_free(&service);
	return failed;
}

void
check_failed_allocations(struct example *example)
{
	struct buffer wanted = { 0 };
	size_t failing = 1;

	converse(example, 0, &wanted);
	CHECK(example, strstr(buffer_string(&wanted), "ERR") == NULL);
	for (bool failed = true; failed; failing++) {
		struct buffer got = { 0 };
		failed = converse(example, failing, &got);
		CHECK(example, text_equal(buffer_text(&got), buffer_text(&wanted)));
		buffer_free(&got);
	}
	CHECK(example, failing > 20);
	buffer_free(&wanted);
}
