#include "service/request_selection.h"

#include "search/selection.h"
#include "search/solve.h"

enum { BYTE_EFFORT = 3 };

static bool
read_skill(
    struct selection *selection, const struct request_context *context, const struct call *call)
{
	char seed[SEED_BYTES_MAX + 1];
	uint64_t percent;

	if (!request_has(&call->request, OPTION_SKILL))
		return !request_has(&call->request, OPTION_SEED) ||
		    WORK_FAIL(call->work, ERROR_USAGE, "seed= is for an opponent; give skill= too");
	struct skill *skill = WORK_NEW(call->work, struct skill, 1);
	if (skill == NULL || !request_seed(&call->request, seed, call->work) ||
	    !request_number(&call->request, OPTION_SKILL, 0, SKILL_MAX, &percent, call->work))
		return false;
	*skill = skill_from(text_of(seed));
	selection->skill = skill;
	return solve_skill(&context->search, &context->lexicon, percent, skill);
}

/* What players typed may be among them, so whatever is no word is passed over. */
static bool
read_excepted(struct selection *selection, const struct lexicon *lexicon, const struct call *call)
{
	struct text list = call->request.options[OPTION_EXCEPT], typed;
	struct word word;
	size_t count = 1;

	for (size_t i = 0; i < list.length; i++)
		count += list.at[i] == ',';
	if (!selection_allot_excepted(selection, count, call->work))
		return false;
	while (text_split(&list, ',', &typed)) {
		if (!work_spend(call->work, BYTE_EFFORT * (typed.length + 1)))
			return false;
		if (fold_word(lexicon->folding, typed, &word) == FOLD_OK)
			selection_except(selection, lexicon_find(lexicon, &word));
	}
	return true;
}

static bool
read_prefix(struct selection *selection, const struct lexicon *lexicon, const struct call *call)
{
	struct word prefix;

	return context_fold(
	           lexicon->folding, call->request.options[OPTION_PREFIX], &prefix, call->work) &&
	    selection_set_prefix(selection, lexicon, &prefix, call->work);
}

static bool
read_cell(uint32_t *cell, enum option option, const struct board *board, const struct call *call)
{
	uint64_t number = *cell;

	if (!request_number(&call->request, option, 0, board->cells - 1, &number, call->work))
		return false;
	*cell = (uint32_t)number;
	return true;
}

/* An opponent is chosen from all of the board's words, so the other options only take from its. */
bool
request_select(struct request_context *context, const struct call *call)
{
	const struct request *request = &call->request;
	struct search *search = &context->search;

	if ((request->given & (TAKES_SELECTION | TAKES(SKILL) | TAKES(SEED))) == 0)
		return true;
	struct selection *selection = WORK_ZEROED(call->work, struct selection, 1);
	if (selection == NULL || !read_skill(selection, context, call))
		return false;
	search->selection = selection;
	return (!request_has(request, OPTION_EXCEPT) ||
	           read_excepted(selection, &context->lexicon, call)) &&
	    (!request_has(request, OPTION_PREFIX) ||
	        read_prefix(selection, &context->lexicon, call)) &&
	    read_cell(&search->start, OPTION_START, &context->board, call) &&
	    read_cell(&search->through, OPTION_THROUGH, &context->board, call);
}

bool
request_excepts(
    const struct call *call, struct folding folding, const struct word *word, bool *excepted)
{
	struct text typed;
	struct word other;

	*excepted = false;
	if (!request_has(&call->request, OPTION_EXCEPT))
		return true;
	for (struct text list = call->request.options[OPTION_EXCEPT];
	     !*excepted && text_split(&list, ',', &typed);) {
		if (!work_spend(call->work, BYTE_EFFORT * (typed.length + 1)))
			return false;
		*excepted =
		    fold_word(folding, typed, &other) == FOLD_OK && word_equal(word, &other);
	}
	return true;
}
