#pragma once

#include <deque>

#include "enfilade/core/describe.hpp"

namespace enfilade {

class Preparation;

/// What content may say: the kinds of definition (`[kind.name]`), and the described parts that each may have.
class Vocabulary {
public:
    /// Unlisted definitions that live inside another, as a level's objects do: `[level.range.objects.gate]`.
    /// Each may inherit from a listed one by naming it under the kind's own name: `prefab = "gate"`.
    struct Nest {
        std::string_view key;
        std::string_view kind;
        std::string_view doc;
    };

    /// One kind, with all that features have added to it.
    struct Kind {
        std::string_view name;
        std::string_view doc;
        std::deque<Field> parts;
        std::vector<Nest> nests;
    };

    /// One call of `prepare`.
    struct Step {
        std::string_view kind;
        void (*run)(Preparation&);
    };

    /// By family, the structs that an `AnyOf` may hold.
    using Families = std::map<std::string_view, std::vector<const Type*>>;

    /// Lets content have `[name.anything]`. No kind may be added twice, and it must be added before its parts.
    void kind(std::string_view name, std::string_view doc);

    /// Lets definitions of a kind have a T, under the name that T describes. A definition has the part only if content
    /// gives it, unless the part is `required()` or `inlined()`.
    template <class T>
    Field& part(std::string_view kind) {
        return add_part(kind, &type_of<T>);
    }

    /// Lets definitions of a kind hold others. Both kinds must have been added.
    void nest(std::string_view kind, Nest nest);

    /// Lets an `AnyOf` of a family hold a T, under the name that T describes.
    template <class T>
    void member(std::string_view family) {
        add_member(family, type_of<T>());
    }

    /// Runs on each definition of a kind, nested ones included, once all content is read: for checks that span parts
    /// or definitions, and for work done once at load. Steps run in the order in which they were added.
    void prepare(std::string_view kind, void (*step)(Preparation&));

    /// These four are for tools: what has been added, in order. `find_kind` is null for an unknown name.
    [[nodiscard]] const std::deque<Kind>& kinds() const { return kinds_; }
    [[nodiscard]] const Kind* find_kind(std::string_view name) const;
    [[nodiscard]] const Families& families() const { return families_; }
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

protected:
    Field& add_part(std::string_view kind, TypeOf type);

private:
    Kind& known_kind(std::string_view name);
    void add_member(std::string_view family, const Type& type);

    std::deque<Kind> kinds_;
    Families families_;
    std::vector<Step> steps_;
};

/// The JSON Schema (draft 7) of a content file, for completion and checking in text editors.
[[nodiscard]] std::string json_schema(const Vocabulary& vocabulary);

}  // namespace enfilade
