#include "make/avoided.h"

#include "base/sort.h"

/* Lists the words of a built-in list, sorted and without duplicates. */
static bool
list_labelled(struct labelled labelled, const char **words, size_t *count, struct work *work)
{
	struct word word;
	size_t all = 0;

	while (all < LABELLED_MAX && label_next(&labelled, &word)) {
		char *bytes = WORK_ZEROED(work, char, 4 * word.length + 1);
		if (bytes == NULL)
			return false;
		letters_write(bytes, word.letters, word.length);
		words[all++] = bytes;
	}
	if (!work_spend(work, LABEL_EFFORT))
		return false;
	if (!sort_words_within(work, words, all))
		return false;
	*count = 0;
	for (size_t i = 0; i < all; i++)
		if (i == 0 || strcmp(words[i], words[*count - 1]) != 0)
			words[(*count)++] = words[i];
	return true;
}

/* Copies the trie into the request's memory, so that nobody has to free it. */
static bool
keep_trie(struct trie *kept, const struct trie *trie, struct work *work)
{
	const struct alphabet *alphabet = &trie->alphabet;

	*kept = *trie;
	kept->nodes = work_resize(work, trie->nodes, trie->size, trie->size, sizeof(*trie->nodes));
	kept->parents =
	    work_resize(work, trie->parents, trie->size, trie->size, sizeof(*trie->parents));
	kept->alphabet.letters = work_resize(
	    work, alphabet->letters, alphabet->count, alphabet->count, sizeof(*alphabet->letters));
	return kept->nodes != NULL && kept->parents != NULL && kept->alphabet.letters != NULL;
}

bool
avoided_add_labelled(
    struct avoided *avoided, enum label label, struct folding folding, struct work *work)
{
	struct dict *dict = WORK_ZEROED(work, struct dict, 1);
	const char **words = WORK_NEW(work, const char *, LABELLED_MAX);
	struct trie trie;
	size_t count;

	avoided->spares_given = true;
	if (dict == NULL || words == NULL)
		return false;
	if (!work_require_worker(work))
		return false;
	if (!list_labelled(labelled_words(label, folding), words, &count, work))
		return false;
	if (count == 0)
		return true;
	if (!trie_build(&trie, words, count, NULL, work))
		return false;
	const bool ok = keep_trie(&dict->trie, &trie, work);
	trie_free(&trie);
	dict->folding = folding;
	avoided->lists[avoided->count++].words = lexicon_of(dict);
	return ok;
}

static bool
is_avoided(const struct avoided *avoided, const struct word *word)
{
	for (size_t i = 0; i < avoided->count; i++)
		if (lexicon_find(&avoided->lists[i].words, word) != NO_WORD)
			return true;
	return false;
}

bool
avoided_next_inside(const struct avoided *avoided, const struct word *word, struct word_part *part,
    struct work *work)
{
	struct word *inside = &part->word;

	for (; avoided->count > 0 && part->from < word->length; part->from++, inside->length = 0)
		while (part->from + inside->length < word->length) {
			inside->letters[inside->length] =
			    word->letters[part->from + inside->length];
			inside->length++;
			if (!work_spend(work, 2 * (size_t)inside->length))
				return false;
			if (is_avoided(avoided, inside))
				return true;
		}
	return true;
}

bool
avoided_spare(struct avoided *avoided, const struct word *words, size_t count, struct work *work)
{
	for (size_t i = 0; i < avoided->count && count > 0; i++) {
		struct avoided_list *list = &avoided->lists[i];
		if (!selection_reserve_excepted(&list->wanted, count, work))
			return false;
		for (size_t j = 0; j < count; j++)
			selection_except(&list->wanted, lexicon_find(&list->words, &words[j]));
	}
	return true;
}
