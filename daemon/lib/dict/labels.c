#include "dict/labels.h"

#include "dict/labelled.h"
#include "proto/error.h"

enum { FORM_BYTES_MAX = 64 };

/* The words of a label, in one language, are those of one table or of two. */
static const struct {
	const char *language;
	enum label label;
	const struct stems *table, *next_table;
} lists[] = {
	{ "en", LABEL_OFFENSIVE, english_offensive, NULL },
	{ "en", LABEL_RUDE, english_rude, english_offensive },
	{ "en", LABEL_EVERYDAY, english_everyday, NULL },
	{ "en", LABEL_OBSCURE, english_obscure, NULL },
	{ "en", LABEL_ABBREVIATION, english_abbreviations, NULL },
	{ "en", LABEL_NO_NOUN, english_no_nouns, NULL },
	{ "en", LABEL_ANIMAL, english_animals, NULL },
	{ "de", LABEL_OFFENSIVE, german_offensive, NULL },
	{ "de", LABEL_RUDE, german_rude, german_offensive },
	{ "es", LABEL_OFFENSIVE, spanish_offensive, NULL },
	{ "es", LABEL_RUDE, spanish_rude, spanish_offensive },
	{ "fr", LABEL_OFFENSIVE, french_offensive, NULL },
	{ "fr", LABEL_RUDE, french_rude, french_offensive },
};

enum label
label_named(struct text name)
{
	if (text_is(name, "@offensive"))
		return LABEL_OFFENSIVE;
	return text_is(name, "@rude") ? LABEL_RUDE : LABEL_NONE;
}

bool
label_find(struct text name, enum label *label, struct error *error)
{
	*label = label_named(name);
	if (*label == LABEL_NONE)
		return FAIL(error, ERROR_USAGE,
		    "there is no built-in list %s; use @offensive or @rude", quote(name).text);
	return true;
}

/* Moves the cursor to a row. At the end of the first table, it moves to the second. */
static void
begin_row(struct labelled *words, const struct stems *row)
{
	if (row != NULL && row->stems == NULL) {
		row = words->next_table;
		words->next_table = NULL;
	}
	words->row = row;
	words->stems_left = row != NULL ? text_of(row->stems) : TEXT("");
}

struct labelled
labelled_words(enum label label, struct folding folding)
{
	struct labelled words = { folding, .endings_left = TEXT("") };

	for (size_t i = 0; i < COUNT_OF(lists); i++)
		if (lists[i].label == label && language_is(folding.language, lists[i].language)) {
			words.next_table = lists[i].next_table;
			begin_row(&words, lists[i].table);
		}
	return words;
}

/* Takes the stem's next ending. When a stem has none left, it moves to the next stem or row. */
static bool
take_ending(struct labelled *words, struct text *ending)
{
	while (words->row != NULL) {
		if (text_token(&words->endings_left, ending))
			return true;
		if (text_token(&words->stems_left, &words->stem))
			words->endings_left = text_of(words->row->endings);
		else
			begin_row(words, words->row + 1);
	}
	return false;
}

bool
label_next(struct labelled *words, struct word *word)
{
	char form[FORM_BYTES_MAX];
	struct text ending;

	while (take_ending(words, &ending)) {
		text_skip(&ending, TEXT("-"));
		memcpy(form, words->stem.at, words->stem.length);
		memcpy(form + words->stem.length, ending.at, ending.length);
		const struct text text = { form, words->stem.length + ending.length };
		if (fold_word(words->folding, text, word) == FOLD_OK)
			return true;
	}
	return false;
}

bool
label_has(enum label label, struct folding folding, const struct word *word)
{
	struct labelled words = labelled_words(label, folding);
	struct word each;

	while (label_next(&words, &each))
		if (word_equal(&each, word))
			return true;
	return false;
}
