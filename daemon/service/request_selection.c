#include "service/request_selection.h"

#include <sys/param.h>

#include "dict/labels/labels.h"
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
	if (!solve_skill(&context->search, &context->lexicon, percent, skill))
		return false;
	selection->skill = skill;
	return true;
}

static struct text
excepted_list(const struct request *request)
{
	return request_has(request, OPTION_EXCEPT) ? request->options[OPTION_EXCEPT] : TEXT("");
}

/* The wider of the built-in lists that except= names. */
static enum label
excepted_label(struct text list)
{
	enum label widest = LABEL_NONE;
	struct text item;

	if (!text_has(list, '@'))
		return widest;
	while (text_split(&list, ',', &item))
		widest = MAX(widest, label_named(item));
	return widest;
}

/* It also makes room for the typed words. Ranks tell the rude words, unless some were added. */
static bool
except_labelled(struct selection *selection, const struct lexicon *lexicon, const struct call *call)
{
	const struct text list = excepted_list(&call->request);
	const enum label label =
	    request_has(&call->request, OPTION_SKILL) ? LABEL_RUDE : excepted_label(list);
	struct word word;

	selection->omits_rude = label == LABEL_RUDE && lexicon->edits == NULL;
	const bool by_word = label != LABEL_NONE && !selection->omits_rude;
	size_t count = by_word ? LABELLED_MAX : 0;
	count += list.length > 0;
	for (size_t i = 0; i < list.length; i++)
		count += list.at[i] == ',';
	if (count > 0 && !selection_allot_excepted(selection, count, call->work))
		return false;
	if (!by_word)
		return true;
	for (struct labelled words = labelled_words(label, lexicon->folding);
	     labelled_next(&words, &word);)
		selection_except(selection, lexicon_find(lexicon, &word));
	return work_spend(call->work, LABEL_EFFORT);
}

/* What players typed may be among them, so whatever is no word is passed over. */
static bool
except_typed(struct selection *selection, const struct lexicon *lexicon, const struct call *call)
{
	struct text list = excepted_list(&call->request), typed;
	struct word word;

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

/* An opponent is chosen from all words but the rude, so the other options only take from its. */
bool
request_select(struct request_context *context, const struct call *call)
{
	const struct request *request = &call->request;
	struct search *search = &context->search;

	if ((request->given & (TAKES_SELECTION | TAKES(SKILL) | TAKES(SEED))) == 0)
		return true;
	struct selection *selection = WORK_ZEROED(call->work, struct selection, 1);
	if (selection == NULL || !except_labelled(selection, &context->lexicon, call))
		return false;
	search->selection = selection;
	if (!read_skill(selection, context, call))
		return false;
	if (!except_typed(selection, &context->lexicon, call))
		return false;
	if (request_has(request, OPTION_PREFIX) && !read_prefix(selection, &context->lexicon, call))
		return false;
	if (!read_cell(&search->start, OPTION_START, &context->board, call))
		return false;
	return read_cell(&search->through, OPTION_THROUGH, &context->board, call);
}

static bool
has_label(const struct lexicon *lexicon, enum label label, const struct ruling *ruling)
{
	const bool is_ranked = ruling->number != NO_WORD &&
	    !word_number_is_added(&lexicon->dict->trie, ruling->number);

	if (is_ranked && !lexicon_is_rude(lexicon, ruling->number))
		return false;
	return label_has(label, lexicon->folding, &ruling->word);
}

bool
request_except_word(const struct call *call, const struct lexicon *lexicon, struct ruling *ruling)
{
	struct text list = excepted_list(&call->request), typed;
	const enum label label = excepted_label(list);
	struct word other;

	if (ruling->verdict == VERDICT_UNIQUE && label != LABEL_NONE &&
	    has_label(lexicon, label, ruling))
		ruling->verdict = VERDICT_RUDE;
	while (ruling->verdict == VERDICT_UNIQUE && text_split(&list, ',', &typed)) {
		if (!work_spend(call->work, BYTE_EFFORT * (typed.length + 1)))
			return false;
		if (fold_word(lexicon->folding, typed, &other) == FOLD_OK &&
		    word_equal(&ruling->word, &other))
			ruling->verdict = VERDICT_REPEAT;
	}
	return true;
}
