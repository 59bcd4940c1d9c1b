#include "install/mod_settings.h"

#include "dialects/mod_loader.h"
#include "io/unreadable.h"
#include "support/numbers.h"
#include "support/patterns.h"
#include "text/ini.h"

struct mod_setting {
    const char *profile, *section, *key;
    const char *value; /* empty in a list */
    bool is_active;
};

typedef LIST(struct mod_setting *) setting_list;

/* A large install has thousands of lines, and asks about each mod and file. */
struct ini_section {
    struct hash values; /* the first of each key */
    text_list patterns; /* the keys with wildcards */
};

static const char *text_of(struct heap *heap, struct span span)
{
    span = span_trim(span);
    return arena_copy(heap, span.start, span.length);
}

/* The settings of the folder itself, [Folder.Config], get the profile "". */
static void open_section(struct heap *heap, struct mod_setting *setting, struct span title)
{
    const char *name = text_of(heap, title);
    const char *first_dot = strchr(name, '.');
    const char *last_dot = strrchr(name, '.');

    setting->section = last_dot ? last_dot + 1 : name;
    setting->profile = first_dot != last_dot ? text_of(heap, span_between(first_dot + 1, last_dot)) : "";
}

static void read_settings(struct heap *heap, struct span bytes, setting_list *settings)
{
    const ini_lines lines = bytes.start ? ini_read(heap, NULL, bytes, ";") : (ini_lines){0};
    struct mod_setting setting = {"", ""};

    FOR_EACH_ITEM (const struct ini_line *, line, lines) {
        if (line == lines.items || line->section.start != line[-1].section.start)
            open_section(heap, &setting, line->section);
        setting.key = path_with_slashes(heap, text_of(heap, line->key), '/');
        setting.value = text_of(heap, line->value);
        LIST_PUSH(heap, *settings, arena_clone(heap, &setting, sizeof setting));
    }
}

static bool is_setting(const struct mod_setting *setting, const char *section, const char *key)
{
    return same_name(setting->section, section) && same_name(setting->key, key);
}

static const char *chosen_profile(const setting_list *all)
{
    FOR_EACH (const struct mod_setting *, setting, *all)
        if (!*setting->profile && is_setting(setting, "Config", "Profile"))
            return setting->value;
    return "Default";
}

static void add_setting(struct heap *heap, struct hash *sections, const struct mod_setting *setting)
{
    struct ini_section *section = slot_value(heap, hash_slot(heap, sections, setting->section), sizeof *section);

    if (hash_get(&section->values, setting->key))
        return;
    *hash_slot(heap, &section->values, setting->key) = (void *)setting->value;
    if (strpbrk(setting->key, "*?"))
        LIST_PUSH(heap, section->patterns, setting->key);
}

static struct mod_settings sort_by_profile(struct heap *heap, const setting_list *all)
{
    enum { MOST_PROFILES = 100 };
    struct mod_settings sorted = {{NULL}};
    text_list profiles = {0};

    LIST_PUSH(heap, profiles, chosen_profile(all));
    FOR_EACH (const char *, profile, profiles) {
        FOR_EACH (struct mod_setting *, setting, *all) {
            if (setting->is_active || !same_name(setting->profile, profile))
                continue;
            setting->is_active = true;
            add_setting(heap, &sorted.active, setting);
            struct span parents = span_of(is_setting(setting, "Config", "Parents") ? setting->value : "");
            for (struct span parent; profiles.count < MOST_PROFILES && span_next(&parents, ",", &parent);)
                LIST_PUSH(heap, profiles, text_of(heap, parent));
        }
    }
    FOR_EACH (struct mod_setting *, setting, *all)
        if (!setting->is_active)
            add_setting(heap, &sorted.others, setting);
    return sorted;
}

struct mod_settings mod_settings_read(struct map *map, const struct source *source, const char *folder)
{
    struct hash listings = {0};
    const char *name = source_resolve(map, source, &listings, folder, MODS_SETTINGS);
    const char *profiles = path_join(map->heap, folder, MODS_PROFILES_FOLDER);
    const text_list others = source_list(map, source, profiles, false);
    setting_list all = {0};

    read_settings(map->heap,
                  name ? read_or_excuse(map, source, path_join(map->heap, folder, name)) : span_of(MODS_FIRST_SETTINGS),
                  &all);
    FOR_EACH (const char *, other, others)
        if (name_ends(other, ".ini") && source_resolve(map, source, &listings, profiles, other))
            read_settings(map->heap, read_or_excuse(map, source, path_join(map->heap, profiles, other)), &all);
    return sort_by_profile(map->heap, &all);
}

static bool is_listed(const struct hash *sections, const char *title, const char *name)
{
    const struct ini_section *section = hash_get(sections, title);

    if (!section || hash_get(&section->values, name))
        return section != NULL;
    FOR_EACH (const char *, pattern, section->patterns)
        if (pattern_matches(name, pattern))
            return true;
    return false;
}

static const char *value_of(const struct mod_settings *settings, const char *title, const char *key)
{
    const struct ini_section *section = hash_get(&settings->active, title);
    const char *value = section ? hash_get(&section->values, key) : NULL;

    return value ? value : "";
}

static bool is_on(const struct mod_settings *settings, const char *key)
{
    return name_in(value_of(settings, "Config", key), "true 1");
}

static bool is_ignored(const struct mod_settings *settings, const char *mod)
{
    if (is_on(settings, "IgnoreAllMods") || is_on(settings, "IgnoreAllFiles") ||
        is_listed(&settings->active, "IgnoreMods", mod))
        return true;
    if (is_listed(&settings->active, "ExclusiveMods", mod))
        return false;
    return is_listed(&settings->others, "ExclusiveMods", mod) ||
           (is_on(settings, "ExcludeAllMods") && !is_listed(&settings->active, "IncludeMods", mod));
}

int mod_priority(const struct mod_settings *settings, const char *mod)
{
    double priority = 0;

    if (is_ignored(settings, mod))
        return 0;
    if (!parse_real(span_of(value_of(settings, "Priority", mod)), &priority))
        return USUAL_PRIORITY;
    return priority < 1 ? 0 : (int)(priority < HIGHEST_PRIORITY ? priority : HIGHEST_PRIORITY);
}

bool mod_file_is_ignored(const struct mod_settings *settings, const char *path)
{
    return path[0] == '.' || strstr(path, "/.") || is_listed(&settings->active, "IgnoreFiles", path) ||
           is_listed(&settings->active, "IgnoreFiles", path_name(path));
}
