/*
 * The runs are made in rounds. In each, the request's own thread leads with the next run, and each
 * helper makes one of those after it.
 */
#include "make/best.h"

#include <sys/param.h>

#include <stdlib.h>

/* ---- Ranking boards ---- */

/* The least hash of the board's rotations and reflections. */
static uint64_t
form_of(const struct board *board)
{
	uint64_t least = UINT64_MAX;

	for (uint32_t way = 0; way < board_symmetries(board->rows, board->columns); way++) {
		uint64_t hash = 0;
		for (uint32_t cell = 0; cell < board->cells; cell++)
			hash += tile_hash(board->tiles[cell],
			    cell_turned(board->rows, board->columns, way, cell));
		least = MIN(least, hash);
	}
	return least;
}

/* Copies the board, into new memory if `to` is NULL. Returns the copy, or NULL. */
static struct met_board *
copy_board(struct met_board *to, const struct met_board *from, struct work *work)
{
	if (to == NULL) {
		to = WORK_NEW(work, struct met_board, 1);
		if (to == NULL || !draft_begin(&to->draft, &from->draft.board, work))
			return NULL;
	}
	draft_copy(&to->draft, &from->draft);
	to->summary = from->summary;
	to->value = from->value;
	to->tries = from->tries;
	return to;
}

static bool
ranking_begin(struct ranking *ranking, size_t limit, struct work *work)
{
	*ranking = (struct ranking){ WORK_ZEROED(work, struct ranked, limit), .limit = limit };
	return ranking->each != NULL;
}

/* The least value that a board needs to get in. */
static uint64_t
ranking_threshold(const struct ranking *ranking)
{
	return ranking->count < ranking->limit ? 0
	                                       : ranking->each[ranking->count - 1].board->value + 1;
}

/* The place that a board of this form would take over: that of its like, a free one, or the last.
 */
static size_t
ranking_place_for(const struct ranking *ranking, uint64_t form)
{
	size_t at = 0;

	while (at < ranking->count && ranking->each[at].form != form)
		at++;
	return MIN(at, ranking->limit - 1);
}

/* Keeps a copy of the board if it is among the best. Sets `kept` to that copy, or to NULL. */
static bool
ranking_offer(struct ranking *ranking, const struct met_board *board, struct met_board **kept,
    struct work *work)
{
	*kept = NULL;
	if (board->value < ranking_threshold(ranking))
		return true;
	const uint64_t form = ranking->limit > 1 ? form_of(&board->draft.board) : 0;
	size_t at = ranking_place_for(ranking, form);
	struct met_board *displaced = ranking->each[at].board;
	if (displaced != NULL && displaced->value >= board->value)
		return true;
	*kept = copy_board(displaced, board, work);
	if (*kept == NULL)
		return false;
	ranking->count += displaced == NULL;
	for (; at > 0 && ranking->each[at - 1].board->value < board->value; at--)
		ranking->each[at] = ranking->each[at - 1];
	ranking->each[at] = (struct ranked){ *kept, form };
	return true;
}

/* ---- Helpers ---- */

/* Few tries are not worth a thread. On a large board, a run's good boards take too much memory. */
enum { TRIES_PER_HELPER = 5000, HELPED_CELLS_MIN = 9, HELPED_CELLS_MAX = 64 };

/* One run on another thread. */
struct helper {
	const struct crew *crew;
	pthread_t thread;
	struct helper *next;
	atomic_bool is_dismissed;

	uint64_t number, tries_max;
	uint64_t threshold; /* that of the search's ranking, when the round began */
	struct work work;
	struct scratch scratch;
	struct evaluator evaluator;
	struct annealer annealer;

	/* Each board that got into the run's own ranking. No other can get into the search's. */
	struct ranking ranking;
	struct met_board **diary;
	size_t diary_count;
	bool has_finished;
};

static bool
note_board(void *context, const struct met_board *board)
{
	struct helper *helper = context;
	struct met_board *kept = NULL;

	if (board->value >= helper->threshold &&
	    !ranking_offer(&helper->ranking, board, &kept, &helper->work))
		return false;
	if (kept == NULL)
		return true;
	struct met_board **diary =
	    work_extend(&helper->work, (void *)helper->diary, helper->diary_count, sizeof(kept));
	struct met_board *copy = copy_board(NULL, board, &helper->work);
	if (diary == NULL || copy == NULL)
		return false;
	helper->diary = diary;
	helper->diary[helper->diary_count++] = copy;
	return true;
}

/* A helper never waits for a turn. It gives its run up, and a later round makes that again. */
static enum turn
give_up_if_unwanted(void *context)
{
	const struct helper *helper = context;

	return helper->is_dismissed || helper->crew->is_in_the_way() ? TURN_START_AGAIN
	                                                             : TURN_GO_ON;
}

static void *
help(void *context)
{
	struct helper *helper = context;
	bool ok = ranking_begin(&helper->ranking, helper->ranking.limit, &helper->work);

	if (ok)
		ok = annealer_begin(&helper->annealer, &helper->evaluator);
	if (ok)
		ok = annealer_run(&helper->annealer, helper->number, helper->tries_max);
	helper->has_finished = ok;
	scratch_free(&helper->scratch);
	return NULL;
}

/* Starts a helper on the run of that number. Returns NULL if it cannot, which is no failure. */
static struct helper *
helper_start(const struct best_search *search, const struct evaluator *evaluator, uint64_t number)
{
	struct helper *helper = calloc(1, sizeof(*helper));
	const struct work *work = evaluator->work;

	if (helper == NULL)
		return NULL;
	helper->crew = search->crew;
	helper->number = number;
	helper->tries_max = search->tries_max - search->tries;
	helper->threshold = ranking_threshold(&search->ranking);
	helper->ranking.limit = search->limit;
	helper->work.shared_memory = work->shared_memory;
	helper->work.give_way = give_up_if_unwanted;
	helper->work.worker = helper;
	work_begin_timed(&helper->work, work->started, work->time_limit, work->cancelled);
	helper->scratch.kernel = evaluator->scratch->kernel;
	helper->evaluator = (struct evaluator){ evaluator->lexicon, evaluator->rules,
		&helper->scratch, .work = &helper->work };
	helper->annealer = (struct annealer){ &search->annealing, note_board, .context = helper };
	if (search->crew->start(&helper->thread, help, helper))
		return helper;
	free(helper);
	return NULL;
}

static void
helper_free(struct helper *helper)
{
	work_end(&helper->work);
	arena_free(&helper->work.arena);
	free(helper);
}

/* ---- Rounds ---- */

struct leader {
	struct best_search *search;
	struct annealer annealer;
	struct work *work;
	uint64_t next_run;
};

static bool
has_reached_target(const struct best_search *search)
{
	return search->ranking.count > 0 &&
	    search->ranking.each[0].board->value >= search->annealing.target;
}

static bool
should_go_on(const struct best_search *search)
{
	return !has_reached_target(search) && search->tries < search->tries_max;
}

/* Ranks a board of the next run. */
static bool
take_board(void *context, const struct met_board *board)
{
	const struct leader *leader = context;
	struct best_search *search = leader->search;
	struct met_board *kept;

	if (!ranking_offer(&search->ranking, board, &kept, leader->work))
		return false;
	if (kept == NULL)
		return true;
	kept->tries += search->tries;
	if (kept != search->ranking.each[0].board)
		return true;
	return search->improved(search->context, search);
}

/* Takes the helper's run as the next, up to the last try that is allowed. */
static bool
take_run(struct leader *leader, const struct helper *helper)
{
	struct best_search *search = leader->search;
	const uint64_t tries = MIN(helper->annealer.now.tries, search->tries_max - search->tries);

	for (size_t i = 0; i < helper->diary_count && helper->diary[i]->tries <= tries; i++)
		if (!take_board(leader, helper->diary[i]))
			return false;
	search->tries += tries;
	leader->next_run++;
	return true;
}

/* Starts as many helpers as there are threads and runs for. Returns a list, in the runs' order. */
static struct helper *
start_helpers(const struct leader *leader)
{
	const struct best_search *search = leader->search;
	const uint32_t cells = search->annealing.draft->board.cells;
	const uint64_t wanted = (search->tries_max - search->tries) / TRIES_PER_HELPER;
	struct helper *first = NULL, **link = &first;

	if (search->crew == NULL || cells < HELPED_CELLS_MIN || cells > HELPED_CELLS_MAX)
		return NULL;
	for (uint64_t i = 1; i < wanted; i++) {
		*link = helper_start(search, &leader->annealer.evaluator, leader->next_run + i);
		if (*link == NULL)
			break;
		link = &(*link)->next;
	}
	return first;
}

static bool
is_out_of_time(const struct work *work)
{
	return work->error.code == ERROR_TIMEOUT;
}

/*
 * Ends the helpers, and takes their runs as far as the first that was given up. Once time is out,
 * unfinished runs count too. `ok` says whether all has gone well so far, and so does the result.
 */
static bool
end_helpers(struct leader *leader, struct helper *helper, bool ok)
{
	bool is_wanted = true;

	for (struct helper *next; helper != NULL; helper = next) {
		next = helper->next;
		is_wanted &= should_go_on(leader->search) && (ok || is_out_of_time(leader->work));
		helper->is_dismissed = !is_wanted;
		leader->search->crew->join(helper->thread);
		is_wanted &= helper->has_finished || is_out_of_time(&helper->work);
		if (is_wanted && !helper->has_finished) {
			leader->work->error = helper->work.error;
			ok = false;
		}
		if (is_wanted && !take_run(leader, helper))
			ok = false;
		helper_free(helper);
	}
	return ok;
}

static bool
make_round(struct leader *leader)
{
	struct best_search *search = leader->search;
	struct helper *helpers = start_helpers(leader);
	const bool ok =
	    annealer_run(&leader->annealer, leader->next_run, search->tries_max - search->tries);

	search->tries += leader->annealer.now.tries;
	leader->next_run++;
	return end_helpers(leader, helpers, ok);
}

/* A session's added words are built into tries by the first search. That must not be a helper's. */
static bool
build_edits(const struct annealer *annealer, struct work *work)
{
	const struct avoided *avoid = &annealer->annealing->contents.avoid;
	struct lexicon_parts parts;

	for (size_t i = 0; i < avoid->count; i++)
		if (!lexicon_parts(&avoid->lists[i].words, work, &parts))
			return false;
	return lexicon_parts(annealer->evaluator.lexicon, work, &parts);
}

bool
best_find(struct best_search *search, const struct evaluator *evaluator)
{
	struct leader leader = { search, { &search->annealing, take_board, .context = &leader },
		.work = evaluator->work };

	if (!ranking_begin(&search->ranking, search->limit, leader.work))
		return false;
	if (!annealer_begin(&leader.annealer, evaluator))
		return false;
	if (!build_edits(&leader.annealer, leader.work))
		return false;
	while (should_go_on(search))
		if (!make_round(&leader)) {
			search->stopped = STOPPED_TIME;
			return search->ranking.count > 0 && is_out_of_time(leader.work);
		}
	search->stopped = has_reached_target(search) ? STOPPED_TARGET : STOPPED_TRIES;
	return true;
}
