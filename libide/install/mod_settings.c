#include "install/mod_settings.h"

#include "dialects/mod_loader.h"
#include "support/numbers.h"
#include "support/patterns.h"
#include "text/ini.h"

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

static void read_settings(struct heap *heap, struct span bytes, mod_settings *settings)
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

static const char *chosen_profile(const mod_settings *all)
{
    FOR_EACH (const struct mod_setting *, setting, *all)
        if (!*setting->profile && is_setting(setting, "Config", "Profile"))
            return setting->value;
    return "Default";
}

static mod_settings put_active_first(struct heap *heap, const mod_settings *all)
{
    enum { MOST_PROFILES = 100 };
    mod_settings sorted = {0};
    text_list profiles = {0};

    LIST_PUSH(heap, profiles, chosen_profile(all));
    FOR_EACH (const char *, profile, profiles) {
        FOR_EACH (struct mod_setting *, setting, *all) {
            if (setting->is_active || !same_name(setting->profile, profile))
                continue;
            setting->is_active = true;
            LIST_PUSH(heap, sorted, setting);
            struct span parents = span_of(is_setting(setting, "Config", "Parents") ? setting->value : "");
            for (struct span parent; profiles.count < MOST_PROFILES && span_next(&parents, ",", &parent);)
                LIST_PUSH(heap, profiles, text_of(heap, parent));
        }
    }
    FOR_EACH (struct mod_setting *, setting, *all)
        if (!setting->is_active)
            LIST_PUSH(heap, sorted, setting);
    return sorted;
}

mod_settings mod_settings_read(struct map *map, const struct source *source, const char *folder)
{
    struct hash listings = {0};
    const char *name = source_resolve(map, source, &listings, folder, MODS_SETTINGS);
    const char *profiles = path_join(map->heap, folder, MODS_PROFILES_FOLDER);
    const text_list others = source_list(map, source, profiles, false);
    mod_settings all = {0};

    read_settings(map->heap,
                  name ? source_read(map, source, path_join(map->heap, folder, name)) : span_of(MODS_FIRST_SETTINGS),
                  &all);
    FOR_EACH (const char *, other, others)
        if (name_ends(other, ".ini") && source_resolve(map, source, &listings, profiles, other))
            read_settings(map->heap, source_read(map, source, path_join(map->heap, profiles, other)), &all);
    return put_active_first(map->heap, &all);
}

static bool is_listed(const mod_settings *settings, const char *section, const char *name, bool in_active_profile)
{
    FOR_EACH (const struct mod_setting *, setting, *settings)
        if (setting->is_active == in_active_profile && same_name(setting->section, section) &&
            pattern_matches(name, setting->key))
            return true;
    return false;
}

static const char *value_of(const mod_settings *settings, const char *section, const char *key)
{
    FOR_EACH (const struct mod_setting *, setting, *settings)
        if (setting->is_active && is_setting(setting, section, key))
            return setting->value;
    return "";
}

static bool is_on(const mod_settings *settings, const char *key)
{
    return name_in(value_of(settings, "Config", key), "true 1");
}

static bool is_ignored(const mod_settings *settings, const char *mod)
{
    if (is_on(settings, "IgnoreAllMods") || is_on(settings, "IgnoreAllFiles") ||
        is_listed(settings, "IgnoreMods", mod, true))
        return true;
    if (is_listed(settings, "ExclusiveMods", mod, true))
        return false;
    return is_listed(settings, "ExclusiveMods", mod, false) ||
           (is_on(settings, "ExcludeAllMods") && !is_listed(settings, "IncludeMods", mod, true));
}

int mod_priority(const mod_settings *settings, const char *mod)
{
    double priority = 0;

    if (is_ignored(settings, mod))
        return 0;
    if (!parse_real(span_of(value_of(settings, "Priority", mod)), &priority))
        return USUAL_PRIORITY;
    return priority < 1 ? 0 : (int)(priority < HIGHEST_PRIORITY ? priority : HIGHEST_PRIORITY);
}

bool mod_file_is_ignored(const mod_settings *settings, const char *path)
{
    return path[0] == '.' || strstr(path, "/.") || is_listed(settings, "IgnoreFiles", path, true) ||
           is_listed(settings, "IgnoreFiles", path_name(path), true);
}
