#include "dict/lexicon.h"

enum { LOOKUP_EFFORT = 60 };

static bool
dict_has(const struct dict *dict, struct text folded)
{
	struct word word;

	word_read(&word, folded);
	return trie_has(&dict->trie, &word);
}

bool
lexicon_has(const struct lexicon *lexicon, const struct word *word)
{
	char bytes[WORD_BYTES_MAX];
	const enum edit edit =
	    lexicon->edits ? edits_find(lexicon->edits, word_spell(word, bytes)) : EDIT_NONE;

	return edit == EDIT_NONE ? trie_has(&lexicon->dict->trie, word) : edit == EDIT_ADDED;
}

bool
lexicon_size(const struct lexicon *lexicon, struct work *work, size_t *size)
{
	*size = lexicon->dict->trie.words;
	for (size_t i = 0; i < edits_count(lexicon->edits); i++) {
		struct text word;
		*size += edits_at(lexicon->edits, i, &word) == EDIT_ADDED;
		*size -= dict_has(lexicon->dict, word);
		if (!work_spend(work, LOOKUP_EFFORT))
			return false;
	}
	return true;
}

bool
lexicon_edit(const struct lexicon *lexicon, struct work *work, const struct text *words,
    size_t count, enum edit edit, size_t *changed)
{
	const size_t old = edits_count(lexicon->edits);
	/* Crossing a power of two rebuilds the table of words. */
	const size_t rehashed = ((old - 1) ^ (old + count - 1)) > old - 1 ? old : 0;
	enum edit *before = WORK_NEW(work, enum edit, count);

	if (before == NULL || !work_spend(work, (2 * count + rehashed / 4) * LOOKUP_EFFORT) ||
	    !edits_record(lexicon->edits, words, count, edit, before, &work->error))
		return false;
	*changed = 0;
	for (size_t i = 0; i < count; i++) {
		const bool was_in = before[i] == EDIT_NONE ? dict_has(lexicon->dict, words[i])
		                                           : before[i] == EDIT_ADDED;
		*changed += was_in != (edit == EDIT_ADDED);
	}
	return true;
}

bool
lexicon_tries(const struct lexicon *lexicon, struct work *work, struct tries *tries)
{
	tries->each[0] = &lexicon->dict->trie;
	tries->count = 1;
	return edits_tries(lexicon->edits, work, tries->each, &tries->count);
}

bool
lexicon_keeps(const struct lexicon *lexicon, const struct trie *trie, struct text word)
{
	return edits_find(lexicon->edits, word) ==
	    (trie == &lexicon->dict->trie ? EDIT_NONE : EDIT_ADDED);
}

bool
lexicon_keeps_all(const struct lexicon *lexicon, const struct trie *trie)
{
	return trie == &lexicon->dict->trie ? edits_count(lexicon->edits) == 0
	                                    : edits_only_add(lexicon->edits);
}
