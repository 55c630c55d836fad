#include "content/reference.hpp"

#include <algorithm>
#include <set>

#include "content/merge.hpp"
#include "content/reference_cells.hpp"
#include "core/text.hpp"
#include "enfilade/content/content.hpp"

namespace enfilade {
namespace reference {
namespace {

constexpr std::string_view shared_page = "shared";
constexpr std::string_view log_page = "event_log";
constexpr std::string_view keys_head = "| Key | Type | Default | Meaning |\n|---|---|---|---|\n";

constexpr std::string_view introduction = R"(# Content reference

Every key that content may have. `enfilade reference --out DIR` writes these pages from the program's own descriptions,
those of your own features included.

A definition is `[kind.name]`. Each may have `extends` (another of its kind, to inherit from), `remove` (inherited entries
to leave out) and `formerly` (its earlier names). An empty default means that the key is unset, empty or, for a table that
is always there, at that table's own defaults.
)";

constexpr std::string_view types_of_value = R"(
## Types

| Type | Is written |
|---|---|
| number | Bare, in the unit that is given; or as text with any unit of its row below: `"175 gr"` |
| share | `0.4` or `"40%"` |
| 3 numbers | A list. A position is `[right, up, back]`, and things face their -Z |
| rotation | `[pitch, yaw, roll]`, in degrees |
| colour | `"#rgb"`, `"#rrggbb"`, `"#rrggbbaa"`, or a list of numbers from 0 to 1 |
| choice | Text, in any letter case |
| prefab name, and the like | Text: the name of a definition of that kind, or of an object, rule or part of the level or model |
| by any name | A table whose keys you choose |

| Bare unit | Any of |
|---|---|
)";

/// As forges make the anchor of a heading. It is also safe as the name of a file.
std::string slug(std::string_view heading) {
    std::string text = lower_case(heading);
    std::ranges::replace(text, ' ', '-');
    std::erase_if(text, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-' && c != '_'; });
    return text;
}

std::string row(std::initializer_list<std::string> cells) {
    std::string text = "|";
    for (const std::string& cell : cells) {
        text += cell.empty() ? " |" : " " + cell + " |";
    }
    return text + "\n";
}

class Writer {
public:
    Writer(const Vocabulary& vocabulary, std::span<const Type* const> events) : vocabulary_(vocabulary) {
        open("game", code("[game]"), type_of<GameInfo>().doc);
        for (const Vocabulary::Kind& kind : vocabulary.kinds()) {
            open(kind.name, code("[" + std::string(kind.name) + ".NAME]"), kind.doc);
            for (const Field* part : by_name(kind.parts)) {
                if (!part->is_inline && !homes_.contains(&part->type())) {
                    add_section(kind.name, part->name, part->type());
                }
            }
        }
        for (const auto& [family, members] : vocabulary.families()) {
            open(family, "Every " + std::string(family) + " that content may write",
                 "Each is written `{ NAME = { KEYS } }`, or as `\"NAME\"` if it needs no key.");
            list(family, members);
        }
        open(log_page, "The event log",
             "What `enfilade sim --events FILE` writes: a JSON object to a line, with `tick`, `type` and these fields. "
             "An entity is its id, with `…_name` beside it if the level placed it. A field that is itself called "
             "`tick` or `type` is written as `event_tick` or `event_type`.");
        list(log_page, events);
        open(shared_page, "Shared tables and choices", "These are used on several pages.");
        place_the_rest();
    }

    std::map<std::string, std::string> write() const {
        std::map<std::string, std::string> files{{"README.md", index()}};
        for (const auto& [name, page] : pages_) {
            std::string text =
                "# " + page.title + "\n\n" + prose(page.doc) + " [All pages](README.md)\n" + top_of(name);
            for (const Section& section : page.sections) {
                text += "\n## " + code(section.heading) + "\n\n" + body_of(*section.type, name);
            }
            files[name + ".md"] = std::move(text);
        }
        return files;
    }

private:
    struct Section {
        std::string heading;
        const Type* type;
    };
    struct Page {
        std::string title;
        std::string_view doc;
        std::vector<Section> sections;
        std::set<std::string> anchors;
        /// How many of the sections are those of a family's members, or of events.
        std::size_t listed = 0;
    };
    struct Home {
        std::string page;
        std::string anchor;
    };
    /// A struct or enum that is only met within others.
    struct Use {
        const Type* type;
        std::string first_path;
        std::set<std::string> pages;
    };

    static std::vector<const Field*> by_name(const std::deque<Field>& parts) {
        std::vector<const Field*> sorted;
        std::ranges::transform(parts, std::back_inserter(sorted), [](const Field& part) { return &part; });
        std::ranges::stable_sort(sorted, {},
                                 [](const Field* part) { return part->is_inline ? std::string_view() : part->name; });
        return sorted;
    }

    void open(std::string_view name, const std::string& title, std::string_view doc) {
        pages_.try_emplace(slug(name), Page{title, doc, {}, {slug(title)}});
    }

    void add_section(std::string_view page_name, std::string_view wanted, const Type& type) {
        Page& page = pages_.at(slug(page_name));
        std::string heading(wanted);
        for (int number = 2; !page.anchors.insert(slug(heading)).second; ++number) {
            heading = std::string(wanted) + " (" + std::to_string(number) + ")";
        }
        homes_.try_emplace(&type, Home{slug(page_name), slug(heading)});
        page.sections.push_back({std::move(heading), &type});
    }

    void list(std::string_view page, std::span<const Type* const> types) {
        std::vector<const Type*> sorted(types.begin(), types.end());
        std::ranges::sort(sorted, {}, &Type::name);
        for (const Type* type : sorted) {
            add_section(page, type->name, *type);
        }
        pages_.at(slug(page)).listed = pages_.at(slug(page)).sections.size();
    }

    void visit_fields(const Type& record, const std::string& page, const std::string& path) {
        for (const Field& field : record.fields) {
            if (!field.is_state || page == log_page) {
                visit(field, field.type(), page, path);
            }
        }
    }

    void visit(const Field& field, const Type& type, const std::string& page, const std::string& path) {
        if (type.element != nullptr) {
            visit(field, type.element(), page, path);
        } else if (type.form == Form::variant) {
            for (const TypeOf alternative : type.alternatives) {
                note_use(alternative(), page, join_path(path, field.name) + " = " + std::string(alternative().name));
            }
        } else if (type.form == Form::record && field.is_inline && field.type().form != Form::map) {
            visit_fields(type, page, path);
        } else if (type.form == Form::record || type.form == Form::choice) {
            note_use(type, page, join_path(path, field.is_inline ? "NAME" : field.name));
        }
    }

    void note_use(const Type& type, const std::string& page, const std::string& path) {
        if (homes_.contains(&type)) {
            return;
        }
        auto use = std::ranges::find(uses_, &type, &Use::type);
        use = use != uses_.end() ? use : uses_.insert(use, {&type, path});
        if (use->pages.insert(page).second) {
            visit_fields(type, page, path);
        }
    }

    /// Each goes on the one page that uses it, under the keys that lead to it, or else among the shared ones.
    void place_the_rest() {
        visit_fields(type_of<GameInfo>(), "game", "");
        for (const Vocabulary::Kind& kind : vocabulary_.kinds()) {
            for (const Field* part : by_name(kind.parts)) {
                visit(*part, part->type(), slug(kind.name), "");
            }
        }
        for (const auto& [name, page] : pages_) {
            for (const Section& section : page.sections) {
                visit_fields(*section.type, name, section.heading);
            }
        }
        for (const Use& use : uses_) {
            const std::string_view last_key = std::string_view(use.first_path).substr(use.first_path.rfind('.') + 1);
            if (use.pages.size() == 1) {
                add_section(*use.pages.begin(), use.first_path, *use.type);
            } else {
                add_section(shared_page, use.type->name.empty() ? last_key : use.type->name, *use.type);
            }
        }
        for (auto& [name, page] : pages_) {
            std::ranges::sort(page.sections.begin() + static_cast<std::ptrdiff_t>(page.listed), page.sections.end(), {},
                              &Section::heading);
        }
    }

    Linker linker(const std::string& from) const {
        return [this, from](const Type& type, std::string_view text) {
            const auto home = homes_.find(&type);
            if (home == homes_.end() && !pages_.contains(slug(type.name))) {
                return std::string(text);
            }
            const std::string target =
                home == homes_.end()
                    ? slug(type.name) + ".md"
                    : (home->second.page == from ? "" : home->second.page + ".md") + "#" + home->second.anchor;
            return "[" + std::string(text) + "](" + target + ")";
        };
    }

    std::string rows_of(const Field& field, const void* preset, const std::string& page) const {
        const Type& type = field.type();
        const bool is_logged = page == log_page;
        if (field.is_state && !is_logged) {
            return "";
        }
        if (field.is_inline && unwrapped(type).form == Form::record) {
            const Value usual(unwrapped(type));
            return rows_of(unwrapped(type), type.form == Form::record ? preset : usual.data(), page);
        }
        const bool is_any_key = field.is_inline && type.form == Form::map;
        const std::string key =
            is_any_key ? type_cell(type.key(), Field{.named = "any"}, nullptr, linker(page)) : code(field.name);
        const std::string cell = is_any_key ? type_cell(type.element(), field, nullptr, linker(page))
                                            : type_cell(type, field, is_logged ? nullptr : preset, linker(page));
        const std::string meaning = prose(field.doc) + former_names_note(field.former_names);
        return is_logged ? row({key, cell, meaning}) : row({key, cell, default_cell(field, preset), meaning});
    }

    std::string rows_of(const Type& record, const void* preset, const std::string& page) const {
        std::string rows;
        for (const Field& field : record.fields) {
            rows += rows_of(field, field.in(preset), page);
        }
        return rows;
    }

    std::string body_of(const Type& type, const std::string& page) const {
        if (type.form == Form::choice) {
            std::string text = "| Choice | Meaning |\n|---|---|\n";
            for (const Choice& choice : type.choices) {
                const std::span former(&choice.formerly, choice.formerly.empty() ? 0 : 1);
                text += row({code(choice.name), prose(choice.doc) + former_names_note(former)});
            }
            return text;
        }
        const Field* brief = shorthand_of(type);
        const std::string text = prose(type.doc) + former_names_note(type.former_names) +
                                 (brief != nullptr ? " A plain value stands for " + code(brief->name) + ".\n" : "\n");
        const std::string rows = rows_of(type, Value(type).data(), page);
        const std::string_view head = page == log_page ? "| Field | Type | Meaning |\n|---|---|---|\n" : keys_head;
        return rows.empty() ? text : text + "\n" + std::string(head) + rows;
    }

    /// A kind's own keys, or the names of what a page lists.
    std::string top_of(const std::string& name) const {
        std::string rows = name == "game" ? rows_of(type_of<GameInfo>(), Value(type_of<GameInfo>()).data(), name) : "";
        for (const Vocabulary::Kind& kind : vocabulary_.kinds()) {
            if (slug(kind.name) != name) {
                continue;
            }
            for (const Vocabulary::Nest& nest : kind.nests) {
                const std::string inner(nest.kind);
                rows += row({code(nest.key), "by any name: a [" + inner + "](" + slug(inner) + ".md) table", "",
                             prose(nest.doc) + " Each may name the " + code(inner) + " that it inherits from."});
            }
            for (const Field* part : by_name(kind.parts)) {
                rows += rows_of(*part, Value(part->type()).data(), name);
            }
        }
        std::string text = rows.empty() ? "" : "\n" + std::string(keys_head) + rows;
        const Page& page = pages_.at(name);
        for (const Section& section : std::span(page.sections).first(page.listed)) {
            text += "\n[" + code(section.heading) + "](#" + slug(section.heading) + ")";
        }
        return page.listed > 0 ? text + "\n" : text;
    }

    std::string index() const {
        std::string kinds = "\n| Table | Is |\n|---|---|\n";
        std::string others = "\nAlso:\n\n";
        for (const auto& [name, page] : pages_) {
            const std::string link = "[" + page.title + "](" + name + ".md)";
            if (page.title.starts_with('`')) {
                kinds += row({link, prose(page.doc)});
            } else {
                others += "- " + link + "\n";
            }
        }
        std::string text = std::string(introduction) + kinds + others + std::string(types_of_value);
        for (auto number = static_cast<int>(Quantity::length); number <= static_cast<int>(Quantity::pressure);
             ++number) {
            const auto quantity = static_cast<Quantity>(number);
            text += row({std::string(bare_unit(quantity)), one_of(units_of(quantity))});
        }
        return text;
    }

    const Vocabulary& vocabulary_;
    std::map<std::string, Page> pages_;
    std::map<const Type*, Home> homes_;
    std::vector<Use> uses_;
};

}  // namespace
}  // namespace reference

std::map<std::string, std::string> reference_pages(const Vocabulary& vocabulary,
                                                   std::span<const Type* const> logged_events) {
    return reference::Writer(vocabulary, logged_events).write();
}

}  // namespace enfilade
