#include "service/reply.h"
#include "service/request_context.h"

static bool
write_lines(struct call *call, struct text senses, uint64_t *count)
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

/* Under join=yes, only its spelling says that ICECREAM is WordNet's "ice_cream". */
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
	bool ok = wordnet_define(dict->wordnet, word, &senses, call->work);
	if (ok)
		ok = write_lines(call, buffer_text(&senses), count);
	buffer_free(&senses);
	return ok;
}

static bool
write_senses(struct call *call, const struct lexicon *lexicon, word_number_t number,
    struct text word, uint64_t *count)
{
	const uint32_t node = lexicon_node(lexicon, number, word);
	struct text_cursor texts = word_texts_of(&lexicon->dict->definitions, node);
	struct text senses;

	while (word_texts_next(&texts, &senses))
		if (!write_lines(call, senses, count))
			return false;
	if (*count > 0 || node == TRIE_ROOT || lexicon->dict->wordnet == NULL)
		return true;
	return write_wordnet(call, lexicon->dict, node, word, count);
}

static bool
run(struct call *call)
{
	char bytes[WORD_BYTES_MAX];
	struct lexicon lexicon;
	struct word word;
	uint64_t count = 0;

	if (!context_lexicon(call, OPTION_DICT, &lexicon) ||
	    !context_fold(lexicon.folding, call->request.arguments[0], &word, call->work))
		return false;
	const word_number_t number = lexicon_find(&lexicon, &word);
	if (number != NO_WORD &&
	    !write_senses(call, &lexicon, number, word_spell(&word, bytes), &count))
		return false;
	reply_ok(call->out);
	reply_word(call->out, &word);
	REPLY_YES_NO(call->out, FIELD_FOUND, number != NO_WORD);
	REPLY_NUMBER(call->out, FIELD_COUNT, count);
	return reply_end(call->out);
}

const struct command command_define = {
	.synopsis = "word [dict=NAME]",
	.summary = "say what a word means",
	.details = "It sends a line for each sense that the dictionary has, which may be none.\n",
	.run = run,
};
