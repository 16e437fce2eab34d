/* Works out what a request is about, from its options and its session. */
#include "verbs/context.h"

#include <sys/param.h>

#include "base/bits.h"
#include "dict/labels.h"
#include "proto/error.h"
#include "search/selection.h"
#include "search/solve.h"

/* ---- The words and the rules ---- */

bool
context_lexicon(const struct call *call, struct lexicon *lexicon)
{
	struct error *error = &call->work->error;

	if (!request_has(&call->request, OPTION_DICT))
		return session_lexicon(call->session, call->catalog, lexicon, error);
	const struct dict *dict =
	    catalog_find(call->catalog, call->request.options[OPTION_DICT], error);
	if (dict == NULL)
		return false;
	*lexicon = session_lexicon_of(call->session, dict);
	return true;
}

bool
context_apply_tier(const struct call *call, struct lexicon *lexicon)
{
	static const char *const tiers[] = { "common", "bonus" };
	const struct request *request = &call->request;
	uint64_t common = lexicon->common;
	int tier = -1; /* which becomes TIER_ANY */

	if ((request->given & TAKES_TIER) == 0)
		return true;
	if (!request_choice(request, OPTION_ONLY, tiers, COUNT_OF(tiers), &tier, call->work))
		return false;
	if (!request_number(request, OPTION_COMMON, 1, UINT32_MAX, &common, call->work))
		return false;
	lexicon->only = (enum tier)(TIER_COMMON + tier);
	lexicon->common = (uint32_t)common;
	return true;
}

bool
context_apply_rule_keys(const struct call *call, struct rules *rules, struct folding folding)
{
	for (option_set rest = call->request.given & TAKES_RULE_KEYS; rest != 0; rest &= rest - 1) {
		const enum rule key = (enum rule)bits_lowest(rest);
		if (!rules_set(rules, key, call->request.options[key], folding, call->work))
			return false;
	}
	return rules_check(rules, call->work);
}

bool
context_begin_with_rules(
    struct request_context *context, const struct call *call, const struct rules *rules)
{
	const struct request *request = &call->request;
	struct lexicon *lexicon = &context->lexicon;

	context->rules = *rules;
	if (!context_lexicon(call, lexicon))
		return false;
	if (!context_apply_tier(call, lexicon))
		return false;
	if (request_has(request, OPTION_RULES) &&
	    !rules_named(&context->rules, request->options[OPTION_RULES], call->catalog->presets,
	        lexicon->folding, call->work))
		return false;
	if (!context_apply_rule_keys(call, &context->rules, lexicon->folding))
		return false;
	context->notation =
	    (struct notation_options){ lexicon->folding, context->rules.bare_q_is_qu };
	return true;
}

/* ---- The board and the search ---- */

/* Whether the context would read the board's text as that reading did. */
static bool
reads_alike(const struct request_context *context, const struct board_reading *reading)
{
	return reading->notation.bare_q_is_qu == context->notation.bare_q_is_qu &&
	    folding_is_same(reading->notation.folding, context->notation.folding);
}

bool
context_current_board(struct request_context *context, const struct call *call)
{
	const struct kept_board *kept = &call->session->board;

	if (kept->text.length == 0)
		return WORK_FAIL(call->work, ERROR_NO_BOARD,
		    "there is no board; send one first, as in BOARD CA/TS");
	if (reads_alike(context, &kept->first)) {
		context->board = kept->first.board;
		return true;
	}
	if (kept->other != NULL && reads_alike(context, kept->other)) {
		context->board = kept->other->board;
		return true;
	}
	if (!board_read(&context->board, kept->text, context->notation, call->work))
		return false;
	if (!work_spend(call->work, 4 * (size_t)context->board.cells))
		return false;
	session_keep_reading(call->session, &context->board, context->notation);
	return true;
}

bool
context_board(struct request_context *context, const struct call *call, bool arguments_are_board)
{
	const struct request *request = &call->request;
	const bool has_arguments = arguments_are_board && request->count > 0;
	struct text text;

	if (request_has(request, OPTION_BOARD)) {
		if (has_arguments)
			return WORK_FAIL(call->work, ERROR_USAGE,
			    "there is board= and also %s; give one board, and board= as one token",
			    quote(request->arguments[0]).text);
		text = request->options[OPTION_BOARD];
	} else if (!has_arguments) {
		return context_current_board(context, call);
	} else if (!request_join(request, &text, call->work)) {
		return false;
	}
	return board_read(&context->board, text, context->notation, call->work);
}

bool
context_begin_search(struct request_context *context, const struct call *call)
{
	return search_begin(&context->search, &context->board, &context->rules,
	    &call->executor->scratch, call->work);
}

bool
context_search(struct request_context *context, const struct call *call, bool arguments_are_board)
{
	if (!context_begin(context, call))
		return false;
	if (!context_board(context, call, arguments_are_board))
		return false;
	return context_begin_search(context, call);
}

/* ---- Narrowing a search ---- */

enum { EXCEPT_BYTE_EFFORT = 3 };

/* Reads skill= and seed=, which keep only the words that an imagined opponent would find. */
static bool
read_skill(
    struct selection *selection, const struct request_context *context, const struct call *call)
{
	const struct request *request = &call->request;
	char seed[SEED_BYTES_MAX + 1];
	uint64_t percent = 0;

	if (!request_has(request, OPTION_SKILL)) {
		if (request_has(request, OPTION_SEED))
			return WORK_FAIL(
			    call->work, ERROR_USAGE, "seed= is for an opponent; give skill= too");
		return true;
	}
	struct skill *skill = WORK_NEW(call->work, struct skill, 1);
	if (skill == NULL)
		return false;
	if (!request_seed(request, seed, call->work))
		return false;
	if (!request_number(request, OPTION_SKILL, 0, SKILL_MAX, &percent, call->work))
		return false;
	*skill = skill_from_seed(text_of(seed));
	if (!solve_skill(&context->search, &context->lexicon, percent, skill))
		return false;
	selection->skill = skill;
	return true;
}

/* How many items a list with commas has. */
static size_t
count_items(struct text list)
{
	size_t count = list.length > 0;

	for (size_t i = 0; i < list.length; i++)
		count += list.at[i] == ',';
	return count;
}

/* The widest of the built-in lists, such as @rude, that except= names; or LABEL_NONE. */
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

/*
 * Leaves out the words of a built-in list, and makes room for those that except_typed() adds. The
 * dictionary marks its own rude words, so they need not be looked up unless the session has edits.
 */
static bool
except_labelled(struct selection *selection, const struct lexicon *lexicon, const struct call *call)
{
	const struct text list = request_text(&call->request, OPTION_EXCEPT);
	const enum label label =
	    request_has(&call->request, OPTION_SKILL) ? LABEL_RUDE : excepted_label(list);
	struct word word;

	selection->omits_rude = label == LABEL_RUDE && lexicon->edits == NULL;
	const bool by_word = label != LABEL_NONE && !selection->omits_rude;
	const size_t count = count_items(list) + (by_word ? LABELLED_MAX : 0);
	if (count > 0 && !selection_reserve_excepted(selection, count, call->work))
		return false;
	if (!by_word)
		return true;
	for (struct labelled words = labelled_words(label, lexicon->folding);
	     label_next(&words, &word);)
		selection_except(selection, lexicon_find(lexicon, &word));
	return work_spend(call->work, LABEL_EFFORT);
}

/* Leaves out the words of except=. Players typed them, so an item that is not a word is skipped. */
static bool
except_typed(struct selection *selection, const struct lexicon *lexicon, const struct call *call)
{
	struct text list = request_text(&call->request, OPTION_EXCEPT), typed;
	struct word word;

	while (text_split(&list, ',', &typed)) {
		if (!work_spend(call->work, EXCEPT_BYTE_EFFORT * (typed.length + 1)))
			return false;
		if (fold_word(lexicon->folding, typed, &word) == FOLD_OK)
			selection_except(selection, lexicon_find(lexicon, &word));
	}
	return true;
}

static bool
read_prefix(struct selection *selection, const struct lexicon *lexicon, const struct call *call)
{
	const struct text typed = call->request.options[OPTION_PREFIX];
	struct word prefix;

	if (!request_fold_word(lexicon->folding, typed, &prefix, call->work))
		return false;
	return selection_set_prefix(selection, lexicon, &prefix, call->work);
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

/*
 * The order matters. An opponent picks its words from all but the rude ones, and only then do the
 * other options take some away. So the same seed is the same opponent, whatever else is asked.
 */
bool
context_select(struct request_context *context, const struct call *call)
{
	const struct request *request = &call->request;
	struct search *search = &context->search;

	if ((request->given & (TAKES_SELECTION | TAKES(SKILL) | TAKES(SEED))) == 0)
		return true;
	struct selection *selection = WORK_ZEROED(call->work, struct selection, 1);
	if (selection == NULL)
		return false;
	if (!except_labelled(selection, &context->lexicon, call))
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

/* ---- The words that a request names ---- */

/* Adds a word of with=. A repeat is skipped, or refused if the words must fill the board. */
static bool
add_word(struct word *words, uint32_t *count, struct text typed,
    const struct request_context *context, struct work *work)
{
	struct word *word = &words[*count];

	if (!work_spend(work, 8 * typed.length + *count))
		return false;
	if (!request_fold_word(context->lexicon.folding, typed, word, work))
		return false;
	for (const struct word *other = words; other < word; other++) {
		if (!word_equal(other, word))
			continue;
		if (context->rules.fill)
			return WORK_FAIL(work, ERROR_USAGE, "with= has %s twice; give it once",
			    quote(typed).text);
		return true;
	}
	++*count;
	return true;
}

bool
context_read_with(const struct request_context *context, const struct call *call,
    const struct word **words, uint32_t *count)
{
	*count = 0;
	if (!request_has(&call->request, OPTION_WITH))
		return true;
	struct text list = call->request.options[OPTION_WITH], typed;
	const size_t most = MAX(count_items(list), 1);
	if (most > PLANTED_MAX)
		return WORK_FAIL(call->work, ERROR_LIMIT, "with= has %zu words; the most is %d",
		    most, PLANTED_MAX);
	struct word *folded = WORK_NEW(call->work, struct word, most);
	if (folded == NULL)
		return false;
	*words = folded;
	while (text_split(&list, ',', &typed))
		if (!add_word(folded, count, typed, context, call->work))
			return false;
	return true;
}

/* Reads path=. One that is too long or off the board gets no steps, and so is judged bad. */
static bool
read_path(struct trace *trace, struct text list, uint32_t cells, struct work *work)
{
	struct text item;
	bool possible = true;
	uint64_t cell;

	trace->steps = 0;
	for (struct text rest = list; text_split(&rest, ',', &item);) {
		if (!text_is_digits(item))
			return WORK_FAIL(work, ERROR_USAGE,
			    "path must be cell numbers with commas, such as 0,1,2, not %s",
			    quote(list).text);
		if (trace->steps < WORD_LETTERS_MAX && text_number(item, 0, cells - 1, &cell))
			trace->path[trace->steps++] = (uint16_t)cell;
		else
			possible = false;
	}
	if (!possible)
		trace->steps = 0;
	return true;
}

bool
context_judge(const struct request_context *context, const struct call *call, struct ruling *ruling)
{
	const struct request *request = &call->request;
	const struct text typed = request->arguments[0];
	const struct text path = request_text(request, OPTION_PATH);
	const bool has_path = request_has(request, OPTION_PATH);
	struct referee referee;

	if (has_path && !read_path(&ruling->trace, path, context->board.cells, call->work))
		return false;
	if (!referee_begin(&referee, &context->search, &context->rules, &context->lexicon))
		return false;
	if (!referee_judge(&referee, typed, has_path, ruling))
		return false;
	/* A word that is too long even to fold gets no verdict. Fold it again, for the error. */
	if (ruling->verdict == VERDICT_TOO_LONG && ruling->word.length == 0)
		return request_fold_word(
		    context->lexicon.folding, typed, &ruling->word, call->work);
	return true;
}

/* Whether the word is in a built-in list. The dictionary marks all such words as rude. */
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
context_apply_except(const struct call *call, const struct lexicon *lexicon, struct ruling *ruling)
{
	struct text list = request_text(&call->request, OPTION_EXCEPT), typed;
	const enum label label = excepted_label(list);
	struct word other;

	if (ruling->verdict == VERDICT_UNIQUE && label != LABEL_NONE &&
	    has_label(lexicon, label, ruling))
		ruling->verdict = VERDICT_RUDE;
	while (ruling->verdict == VERDICT_UNIQUE && text_split(&list, ',', &typed)) {
		if (!work_spend(call->work, EXCEPT_BYTE_EFFORT * (typed.length + 1)))
			return false;
		if (fold_word(lexicon->folding, typed, &other) == FOLD_OK &&
		    word_equal(&ruling->word, &other))
			ruling->verdict = VERDICT_REPEAT;
	}
	return true;
}
