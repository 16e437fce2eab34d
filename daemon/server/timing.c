#include "server/timing.h"

#include "base/log.h"
#include "proto/line.h"

enum { EFFORT_BETWEEN_READINGS = 5000 };

struct slice
slice_begin(const struct service *service)
{
	const uint64_t slow = service->settings.log_slow;
	/* If even a quick request may be slow enough to log, each is timed by itself. */
	const size_t between = slow > 0 && slow < LATENCY_FIRST_BOUND ? 0 : EFFORT_BETWEEN_READINGS;

	return (struct slice){ 0, between, between, clock_now() };
}

void
timing_log(const struct peer *peer, struct text line, bool timed_out, uint64_t span)
{
	const enum verb verb = dispatch_verb(line);

	if (verb != VERB_UNKNOWN && log_is_within_rate())
		log_notice("%s: %s %s %.3f s, from %s: %s", timed_out ? "timeout" : "slow",
		    verb_schemas[verb].name, timed_out ? "gave up after" : "took",
		    clock_seconds(span), peer_show(peer).text, quote_long(line_content(line)).text);
}
