#include "dict/lexicon.h"

word_number_t
lexicon_find(const struct lexicon *lexicon, const struct word *word)
{
	const word_number_t number = lexicon->edits != NULL
	    ? edits_find(lexicon->edits, lexicon->dict, word)
	    : trie_find(&lexicon->dict->trie, word);

	return lexicon->only == TIER_ANY || lexicon_tier(lexicon, number) == lexicon->only
	    ? number
	    : NO_WORD;
}

uint32_t
lexicon_node(const struct lexicon *lexicon, word_number_t number, struct text folded)
{
	const struct trie *trie = &lexicon->dict->trie;

	return number == NO_WORD || word_number_is_added(trie, number)
	    ? trie_find_text(trie, folded)
	    : number;
}

struct text
lexicon_added_text(const struct lexicon *lexicon, word_number_t number)
{
	return text_of(
	    lexicon->edits->table.text.bytes + word_number_offset(&lexicon->dict->trie, number));
}

void
lexicon_spell(const struct lexicon *lexicon, word_number_t number, struct word *word)
{
	if (word_number_is_added(&lexicon->dict->trie, number))
		word_read(word, lexicon_added_text(lexicon, number));
	else
		trie_spell(&lexicon->dict->trie, number, word);
}

bool
lexicon_text(
    const struct lexicon *lexicon, word_number_t number, struct text *text, struct work *work)
{
	struct word word;

	if (word_number_is_added(&lexicon->dict->trie, number)) {
		*text = lexicon_added_text(lexicon, number);
		return true;
	}
	trie_spell(&lexicon->dict->trie, number, &word);
	return word_keep(&word, text, work);
}

bool
lexicon_size(const struct lexicon *lexicon, struct work *work, size_t *size)
{
	*size = lexicon->dict->trie.words;
	return lexicon->edits == NULL ||
	    edits_count_words(lexicon->edits, lexicon->dict, size, work);
}

bool
lexicon_parts(const struct lexicon *lexicon, struct work *work, struct lexicon_parts *parts)
{
	struct edits *edits = lexicon->edits;
	const struct bitmap *hidden = NULL;

	parts->count = 0;
	if (edits != NULL) {
		if (!edits_prepare(edits, lexicon->dict, work))
			return false;
		hidden = edits->hidden.members > 0 ? &edits->hidden : NULL;
		for (size_t i = edits->tries.count; i-- > 0;) {
			const struct added_trie *added = edits->tries.each[i];
			parts->each[parts->count++] =
			    (struct lexicon_part){ lexicon, &added->trie, added->offsets, hidden };
		}
	}
	if (lexicon->dict->trie.words > 0)
		parts->each[parts->count++] =
		    (struct lexicon_part){ lexicon, &lexicon->dict->trie, NULL, hidden };
	return true;
}
