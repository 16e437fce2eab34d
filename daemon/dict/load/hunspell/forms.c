#include "dict/load/hunspell/forms.h"

/* A stem with the suffixes that it has so far. */
struct form {
	const struct affixes *affixes;
	const struct stem *stem;
	const struct form_visitor *visitor;
	const struct affix *inner, *outer; /* its suffixes, or NULL; with one, they are the same */
	const struct affix *needed_prefix; /* whose flags allowed the inner suffix; or NULL */
	struct text text;
};

static bool
set_has(const struct character_set *set, const char *start, const char *end)
{
	const struct text characters = set->characters;
	const bool has = end - start == 1
	    ? text_has(characters, *start)
	    : memmem(characters.at, characters.length, start, (size_t)(end - start)) != NULL;

	return has != set->negated;
}

static bool
starts_as_wanted(const struct affix *prefix, struct text word)
{
	for (uint32_t i = 0; i < prefix->condition_length; i++) {
		const char *start = word.at;
		if (word.length == 0)
			return false;
		text_rune(&word);
		if (!set_has(&prefix->condition[i], start, word.at))
			return false;
	}
	return true;
}

static void
drop_last_rune(struct text *word)
{
	while (--word->length > 0 && (text_byte(*word, word->length) & 0xC0) == 0x80)
		continue;
}

static bool
ends_as_wanted(const struct affixes *affixes, const struct affix *suffix, struct text word)
{
	for (uint32_t i = suffix->condition_length; i-- > 0;) {
		const struct character_set *set = &suffix->condition[i];
		const char *end = word.at + word.length;
		if (word.length == 0)
			return false;
		drop_last_rune(&word);
		if (!set_has(set, word.at + word.length, end))
			return false;
		/*
		 * In Hunspell 1.7, a dot that matches a letter of one byte also takes a longer one
		 * before it. Dictionaries such as the Slovak one were written against that.
		 */
		if (!affixes->was_converted && set->characters.length == 0 && word.length > 0 &&
		    (uint8_t)end[-1] < 0x80 && text_byte(word, word.length - 1) >= 0x80)
			drop_last_rune(&word);
	}
	return true;
}

/* Writes the word with the affix; or gives an empty text, if that does not apply. */
static struct text
apply(const struct affixes *affixes, const struct affix *affix, bool is_prefix, struct text word,
    char *out)
{
	const size_t kept = word.length - affix->strip.length;

	if ((affix->edge_byte >= 0 &&
	        text_byte(word, is_prefix ? 0 : word.length - 1) != affix->edge_byte) ||
	    affix->strip.length + !affixes->full_strip > word.length ||
	    kept + affix->add.length > WORD_BYTES_MAX ||
	    memcmp(is_prefix ? word.at : word.at + kept, affix->strip.at, affix->strip.length) !=
	        0 ||
	    !(is_prefix ? starts_as_wanted(affix, word) : ends_as_wanted(affixes, affix, word)))
		return TEXT("");
	memcpy(is_prefix ? out : out + kept, affix->add.at, affix->add.length);
	memcpy(is_prefix ? out + affix->add.length : out,
	    is_prefix ? word.at + affix->strip.length : word.at, kept);
	return (struct text){ out, kept + affix->add.length };
}

/* Whether the form makes a word with that prefix, which may be NULL. */
static bool
goes_with(const struct form *form, const struct affix *prefix)
{
	const struct affix *inner = form->inner, *outer = form->outer;

	if (inner == NULL)
		return prefix != NULL && !prefix->needs_affix;
	if (prefix == NULL)
		return form->needed_prefix == NULL && !outer->needs_affix && !inner->is_circumfix &&
		    !outer->is_circumfix;
	if (!prefix->crosses || !outer->crosses || (prefix->needs_affix && outer->needs_affix))
		return false;
	/* A prefix that the outer suffix allows is no business of the inner one. */
	if (inner != outer && flags_have(outer->continuation, prefix->flag))
		return form->needed_prefix == NULL && !inner->is_circumfix;
	return inner->crosses && prefix->is_circumfix == inner->is_circumfix;
}

static bool
visit(const struct form *form, const struct affix *prefix)
{
	char bytes[WORD_BYTES_MAX];

	if (!goes_with(form, prefix))
		return true;
	const struct text text =
	    prefix != NULL ? apply(form->affixes, prefix, true, form->text, bytes) : form->text;
	return text.length == 0 || form->visitor->visit(form->visitor->context, text);
}

static bool
visit_with_prefixes(const struct form *form, struct flags flags)
{
	for (size_t i = 0; i < flags.count; i++) {
		const struct affix_list class = affixes_of(form->affixes->prefixes, flags.each[i]);
		for (size_t j = 0; j < class.count; j++)
			if (!visit(form, &class.each[j]))
				return false;
	}
	return true;
}

static bool add_suffixes(const struct form *form, struct flags flags);

/* For a form that has just had a suffix. */
static bool
visit_suffixed(const struct form *form)
{
	const bool has_one = form->inner == form->outer;

	if (form->needed_prefix != NULL
	        ? !visit(form, form->needed_prefix)
	        : !visit(form, NULL) || !visit_with_prefixes(form, form->stem->flags) ||
	            !visit_with_prefixes(form, form->inner->continuation) ||
	            (!has_one && !visit_with_prefixes(form, form->outer->continuation)))
		return false;
	return !has_one || form->affixes->complex_prefixes ||
	    add_suffixes(form, form->inner->continuation);
}

static bool
add_suffixes(const struct form *form, struct flags flags)
{
	struct form longer = *form;
	struct affix twin;
	char bytes[WORD_BYTES_MAX];

	for (size_t i = 0; i < flags.count; i++) {
		const struct affix_list class = affixes_of(form->affixes->suffixes, flags.each[i]);
		for (size_t j = 0; j < class.count; j++) {
			longer.text =
			    apply(form->affixes, &class.each[j], false, form->text, bytes);
			if (longer.text.length == 0)
				continue;
			longer.outer = &class.each[j];
			/* A suffix may follow itself, and must then count as two. */
			if (form->inner != NULL && longer.outer == form->inner)
				longer.outer = memcpy(&twin, longer.outer, sizeof(twin));
			longer.inner = form->inner != NULL ? form->inner : longer.outer;
			if (!visit_suffixed(&longer))
				return false;
		}
	}
	return true;
}

bool
forms_visit(
    const struct affixes *affixes, const struct stem *stem, const struct form_visitor *visitor)
{
	struct form form = { affixes, stem, visitor, .text = stem->text };

	if (!visit_with_prefixes(&form, stem->flags) || !add_suffixes(&form, stem->flags))
		return false;
	for (size_t i = 0; i < stem->flags.count; i++) {
		const struct affix_list class = affixes_of(affixes->prefixes, stem->flags.each[i]);
		for (size_t j = 0; j < class.count; j++) {
			form.needed_prefix = &class.each[j];
			if (!add_suffixes(&form, class.each[j].continuation))
				return false;
		}
	}
	return true;
}
