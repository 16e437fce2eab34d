#include "crew.h"

#include "stats.h"
#include "thread.h"

static size_t threads_most;
static atomic_size_t lent;

static bool
is_in_the_way(void)
{
	return stats.workers_busy + lent > threads_most;
}

static bool
start(pthread_t *thread, void *(*task)(void *), void *context)
{
	lent++;
	if (!is_in_the_way() && thread_start(thread, "helper", task, context))
		return true;
	lent--;
	return false;
}

static void
join(pthread_t thread)
{
	pthread_join(thread, NULL);
	lent--;
}

const struct crew *
crew_of(size_t threads)
{
	static const struct crew crew = { start, join, is_in_the_way };

	threads_most = threads;
	return &crew;
}
