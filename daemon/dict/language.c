#include "dict/language.h"

#include "proto/choose.h"

static const struct language languages[] = {
	{ "en", "american british canadian english", "", SCRIPT_LATIN, .latin1 = true },
	{ "fr", "french", "", SCRIPT_LATIN, .latin1 = true },
	{ "it", "italian", "", SCRIPT_LATIN, .latin1 = true },
	{ "pt", "portuguese brazilian", "", SCRIPT_LATIN, .latin1 = true },
	{ "nl", "dutch nederlands", "", SCRIPT_LATIN, .latin1 = true },
	{ "es", "spanish", "Ñ", SCRIPT_LATIN, .latin1 = true },
	{ "de", "ngerman ogerman german swiss", "", SCRIPT_LATIN, .latin1 = true, .german = true },
	{ "tr", "turkish", "ÇĞİÖŞÜ", SCRIPT_LATIN, .dotted_i = true },
	{ "el", "greek", "", .strips = SCRIPT_GREEK },
	{ "he", "hebrew", "", .strips = SCRIPT_HEBREW },
	{ "none", "bulgarian esperanto faroese", "", .strips = SCRIPT_NONE },
	{ "pl", "polish", "", .strips = SCRIPT_NONE },
	{ "cs", "czech", "", .strips = SCRIPT_NONE },
	{ "hu", "hungarian", "", .strips = SCRIPT_NONE },
	{ "sv", "swedish svenska", "", SCRIPT_NONE, .latin1 = true },
	{ "da", "danish", "", SCRIPT_NONE, .latin1 = true },
	{ "no", "norwegian norsk bokmaal bokmål nynorsk", "", SCRIPT_NONE, .latin1 = true },
	{ "fi", "finnish", "", SCRIPT_NONE, .latin1 = true },
	{ "ru", "russian", "", .strips = SCRIPT_NONE },
	{ "uk", "ukrainian", "", .strips = SCRIPT_NONE },
	{ "ko", "korean", "", .strips = SCRIPT_NONE },
	{ "ja", "japanese", "", .strips = SCRIPT_NONE },
};

const struct language *
language_default(void)
{
	return &languages[0];
}

bool
language_find(struct text name, const struct language **language, struct error *error)
{
	const char *names[COUNT_OF(languages)];

	for (size_t i = 0; i < COUNT_OF(languages); i++)
		names[i] = languages[i].name;
	const int index = choose("lang", name, names, COUNT_OF(names), error);
	if (index >= 0)
		*language = &languages[index];
	return index >= 0;
}

const struct language *
language_of_list(struct text name)
{
	struct text stem, file;

	if (!text_split(&name, '-', &stem))
		return NULL;
	for (size_t i = 0; i < COUNT_OF(languages); i++)
		for (struct text rest = text_of(languages[i].debian_files);
		     text_token(&rest, &file);)
			if (text_equal(file, stem))
				return &languages[i];
	return NULL;
}
