/* The verbs that choose a dictionary, ask about its words, or change them. */
#include "make/dice.h"
#include "verbs/context.h"
#include "verbs/reply.h"

/* ---- DICT ---- */

/* Reads lang= and accents=. */
static bool
read_folding(const struct call *call, struct folding *folding)
{
	static const char *const keywords[] = { "keep", "strip" }; /* as in `enum accents` */
	const struct request *request = &call->request;
	int choice = -1;

	if (!request_choice(
	        request, OPTION_ACCENTS, keywords, COUNT_OF(keywords), &choice, call->work))
		return false;
	*folding = (struct folding){ language_default(), .accents = (enum accents)(choice + 1) };
	if (!request_has(request, OPTION_LANG))
		return true;
	return language_find(request->options[OPTION_LANG], &folding->language, &call->work->error);
}

/* The words of the dictionary that the request names, and any folding that it asks for. */
static bool
find_named_dict(const struct call *call, struct lexicon *lexicon, struct folding *folding)
{
	const struct request *request = &call->request;
	const struct dict *empty = &call->catalog->dicts[call->catalog->count - 1];
	const struct dict *dict = NULL;

	if (request->count > 0) {
		dict = catalog_find(call->catalog, request->arguments[0], &call->work->error);
		if (dict == NULL)
			return false;
		*lexicon = lexicon_of(dict);
	}
	if (!request_has(request, OPTION_LANG) && !request_has(request, OPTION_ACCENTS))
		return true;
	if (dict != empty)
		return WORK_FAIL(call->work, ERROR_USAGE,
		    "%s= goes only with DICT " DICT_EMPTY "; a list's language is set by %s",
		    request_has(request, OPTION_LANG) ? "lang" : "accents",
		    work_names(call->work)->dict);
	if (!read_folding(call, folding))
		return false;
	lexicon->folding = *folding;
	return true;
}

static bool
run_dict(struct call *call)
{
	const bool is_named = call->request.count > 0;
	struct folding folding = { .language = NULL };
	struct lexicon lexicon;
	struct bag bag = { .letters = NULL };
	size_t words;
	show_set shown;

	if (!request_show(call, SHOW_LETTERS | SHOW_SENSES, &shown))
		return false;
	if (!find_named_dict(call, &lexicon, &folding))
		return false;
	if (!is_named &&
	    !session_lexicon(call->session, call->catalog, &lexicon, &call->work->error))
		return false;
	if (!lexicon_size(&lexicon, call->work, &words))
		return false;
	const struct notation_options notation = { lexicon.folding, .bare_q_is_qu = false };
	if ((shown & SHOW_LETTERS) && words > 0 && !bag_fill(&bag, &lexicon, notation, call->work))
		return false;
	if (is_named)
		session_set_dict(call->session, lexicon.dict->name, folding);
	reply_ok(call->out);
	REPLY_STRING(call->out, FIELD_DICT, lexicon.dict->name);
	REPLY_NUMBER(call->out, FIELD_WORDS, words);
	REPLY_STRING(call->out, FIELD_LANG, lexicon.folding.language->name);
	if (shown & SHOW_LETTERS) {
		REPLY_STRING(call->out, FIELD_LETTERS, bag.count > 0 ? "" : "-");
		bag_write(&bag, call->out);
	}
	if (shown & SHOW_SENSES)
		REPLY_YES_NO(call->out, FIELD_SENSES,
		    lexicon.dict->definitions.block != NULL || lexicon.dict->wordnet != NULL);
	return reply_end(call->out);
}

const struct command command_dict = {
	.synopsis = "[name] [show=letters,senses]",
	.summary = "choose the dictionary, or show it",
	.details = "Naming one forgets the words that you added and removed.\n"
	           "DICT empty [lang=xx] [accents=keep|strip] has no words until you ADD them.\n"
	           "show=letters gives the weights by which ROLL draws letters.\n"
	           "show=senses says whether it has any definitions.\n",
	.run = run_dict,
};

/* ---- DICTS ---- */

static bool
run_dicts(struct call *call)
{
	for (size_t i = 0; i < call->catalog->count; i++) {
		const struct dict *dict = &call->catalog->dicts[i];
		reply_data(call->out, text_of(dict->name));
		REPLY_NUMBER(call->out, FIELD_WORDS, dict->trie.words);
		REPLY_STRING(call->out, FIELD_LANG, dict->folding.language->name);
		REPLY_NUMBER(call->out, FIELD_SKIPPED, dict->skipped);
		REPLY_STRING(call->out, FIELD_DIGEST, dict->digest);
		reply_end(call->out);
	}
	reply_ok(call->out);
	REPLY_NUMBER(call->out, FIELD_COUNT, call->catalog->count);
	return reply_end(call->out);
}

const struct command command_dicts = {
	.synopsis = "",
	.summary = "list the daemon's dictionaries",
	.details = "Lists with equal digests have the same words.\n",
	.run = run_dicts,
};

/* ---- LOOKUP ---- */

static bool
run_lookup(struct call *call)
{
	char bytes[WORD_BYTES_MAX];
	struct lexicon lexicon;
	struct word word;
	show_set shown;

	if (!request_show(call, SHOW_OF_WORDS, &shown))
		return false;
	if (!context_lexicon(call, &lexicon))
		return false;
	if (!context_apply_tier(call, &lexicon))
		return false;
	if (!request_fold_word(lexicon.folding, call->request.arguments[0], &word, call->work))
		return false;
	const word_number_t number = lexicon_find(&lexicon, &word);
	reply_ok(call->out);
	reply_word(call->out, &word);
	REPLY_YES_NO(call->out, FIELD_FOUND, number != NO_WORD);
	if (number != NO_WORD && shown != 0)
		reply_word_details(call->out, shown, &lexicon, number, word_to_utf8(&word, bytes));
	return reply_end(call->out);
}

const struct command command_lookup = {
	.synopsis = "word [dict=NAME] [show=rank,tier,spelling] [only=common|bonus] [common=N]",
	.summary = "ask the dictionary alone",
	.details = "",
	.run = run_lookup,
};

/* ---- DEFINE ---- */

/* Writes each line of the text as a data line, and counts them. */
static bool
write_sense_lines(struct call *call, struct text senses, uint64_t *count)
{
	struct text sense;

	for (; text_line(&senses, &sense); ++*count) {
		reply_data(call->out, sense);
		reply_end(call->out);
		if (!work_spend(call->work, 1 + sense.length / 8))
			return false;
	}
	return true;
}

/*
 * Writes WordNet's senses. Under join=yes it looks up the word's first spelling, because only that
 * tells that ICECREAM is WordNet's "ice_cream".
 */
static bool
write_wordnet(
    struct call *call, const struct dict *dict, uint32_t node, struct text word, uint64_t *count)
{
	struct text_cursor spellings = word_texts_of(&dict->spellings, node);
	struct buffer senses = { 0 };
	struct text all;

	if (dict->folding.join && word_texts_next(&spellings, &all) && text_is_ascii(all) &&
	    all.length <= WORD_LETTERS_MAX)
		text_split(&all, ',', &word);
	bool ok = wordnet_define(
	    dict->wordnet, word, !request_has(&call->request, OPTION_EXCEPT), &senses, call->work);
	if (ok)
		ok = write_sense_lines(call, buffer_text(&senses), count);
	buffer_free(&senses);
	return ok;
}

/* Writes the dictionary's own definitions of the word; or, if there are none, WordNet's. */
static bool
write_senses(struct call *call, const struct lexicon *lexicon, word_number_t number,
    struct text word, uint64_t *count)
{
	const uint32_t node = lexicon_node(lexicon, number, word);
	struct text_cursor texts = word_texts_of(&lexicon->dict->definitions, node);
	struct text senses;

	while (word_texts_next(&texts, &senses))
		if (!write_sense_lines(call, senses, count))
			return false;
	if (*count > 0 || node == TRIE_ROOT || lexicon->dict->wordnet == NULL)
		return true;
	return write_wordnet(call, lexicon->dict, node, word, count);
}

static bool
run_define(struct call *call)
{
	char bytes[WORD_BYTES_MAX];
	struct lexicon lexicon;
	struct word word;
	uint64_t count = 0;

	if (!request_choice(&call->request, OPTION_EXCEPT, (const char *const[]){ "@rude" }, 1,
	        &(int){ 0 }, call->work))
		return false;
	if (!context_lexicon(call, &lexicon))
		return false;
	if (!request_fold_word(lexicon.folding, call->request.arguments[0], &word, call->work))
		return false;
	const word_number_t number = lexicon_find(&lexicon, &word);
	if (number != NO_WORD &&
	    !write_senses(call, &lexicon, number, word_to_utf8(&word, bytes), &count))
		return false;
	reply_ok(call->out);
	reply_word(call->out, &word);
	REPLY_YES_NO(call->out, FIELD_FOUND, number != NO_WORD);
	REPLY_NUMBER(call->out, FIELD_COUNT, count);
	return reply_end(call->out);
}

const struct command command_define = {
	.synopsis = "word [dict=NAME] [except=@rude]",
	.summary = "say what a word means",
	.details = "It sends a line for each sense that the dictionary has, which may be none.\n"
	           "except=@rude leaves out WordNet's coarse senses, which otherwise come last.\n",
	.run = run_define,
};

/* ---- ADD and REMOVE ---- */

static const char edit_details[] =
    "It lasts until your next DICT with a name, and no other connection sees it.\n"
    "If one word is bad, nothing changes.\n";

/* Replaces each argument by its folded form, and counts the bytes. */
static bool
fold_arguments(struct call *call, struct folding folding, size_t *bytes)
{
	struct word word;

	for (size_t i = 0; i < call->request.count; i++) {
		struct text *argument = &call->request.arguments[i];
		if (!work_spend(call->work, 4 * argument->length))
			return false;
		if (!request_fold_word(folding, *argument, &word, call->work))
			return false;
		if (!word_to_utf8_alloc(&word, argument, call->work))
			return false;
		*bytes += argument->length;
	}
	return true;
}

/* Adds or removes all of the request's words, or none. Counts those for which it is a change. */
static bool
apply_edit(struct call *call, enum edit edit, size_t *changed)
{
	const struct request *request = &call->request;
	struct session *session = call->session;
	struct error *error = &call->work->error;
	struct lexicon lexicon;
	size_t bytes = 0;

	if (session->edits == NULL)
		session->edits = edits_new();
	if (session->edits == NULL)
		return FAIL_NO_MEMORY(error);
	if (!session_lexicon(session, call->catalog, &lexicon, error))
		return false;
	if (!fold_arguments(call, lexicon.folding, &bytes))
		return false;
	const size_t needed =
	    edits_bytes_for(lexicon.edits, lexicon.dict, edit, request->count, bytes);
	if (!session_reserve(session, needed, error))
		return false;
	return edits_apply(lexicon.edits, lexicon.dict, request->arguments, request->count, edit,
	    changed, call->work);
}

static bool
run_add(struct call *call)
{
	size_t changed;

	if (!apply_edit(call, EDIT_ADDED, &changed))
		return false;
	reply_ok(call->out);
	REPLY_NUMBER(call->out, FIELD_ADDED, changed);
	return reply_end(call->out);
}

const struct command command_add = {
	.synopsis = "word ...",
	.summary = "add words to your view of the dictionary",
	.details = edit_details,
	.run = run_add,
};

static bool
run_remove(struct call *call)
{
	size_t changed;

	if (!apply_edit(call, EDIT_REMOVED, &changed))
		return false;
	reply_ok(call->out);
	REPLY_NUMBER(call->out, FIELD_REMOVED, changed);
	return reply_end(call->out);
}

const struct command command_remove = {
	.synopsis = "word ...",
	.summary = "remove words from your view of the dictionary",
	.details = edit_details,
	.run = run_remove,
};
