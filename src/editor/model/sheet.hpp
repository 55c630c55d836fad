#pragma once

#include "editor/model/spelling.hpp"

namespace enfilade::editor {

/// One place in a definition where a value is, or could be. It holds for as long as its sheet does.
struct Slot {
    /// Within the definition, with shorthands spelled out.
    KeyPath path;
    /// As `written_type` gives it.
    const Type* type = nullptr;
    const Field* field = nullptr;
    /// None of these is a null pointer, but each may be null. `given` is `own` over `inherited`.
    const Json* given = nullptr;
    const Json* own = nullptr;
    const Json* inherited = nullptr;
    const Json* fallback = nullptr;
    /// The outermost list or `AnyOf` that it is within, if any, which is inherited whole or not at all.
    const Json* unit = nullptr;
    std::size_t unit_depth = 0;
    /// It says which alternative the variant `type` holds.
    bool is_tag = false;
    /// To leave it out is not the same as to give its default.
    bool is_optional = false;
    /// Of a list, a map or an `AnyOf`.
    bool is_entry = false;
    /// Its place, if it is in a list.
    std::optional<std::size_t> index;

    [[nodiscard]] const Json& value() const { return given->is_null() ? *fallback : *given; }
    [[nodiscard]] const std::string& key() const { return path.back(); }
    [[nodiscard]] bool is_own() const { return !own->is_null(); }
    [[nodiscard]] bool is_inherited() const { return !is_own() && !inherited->is_null(); }
    [[nodiscard]] bool is_missing() const { return field->is_required && !is_entry && given->is_null(); }
    /// Whether it holds other slots.
    [[nodiscard]] bool is_compound() const { return !is_tag && type->form >= Form::record; }
    template <class T>
    [[nodiscard]] bool is() const {
        return type == &written_type(type_of<T>());
    }
};

/// One definition as the editor shows it: every value that it has or could have, and where each comes from. It needs no
/// content that is free of problems.
class Sheet {
public:
    /// The catalogue must outlive it.
    Sheet(const Catalogue& catalogue, KeyPath address, const Catalogue::Written& written);
    Sheet(const Sheet&) = delete;
    Sheet& operator=(const Sheet&) = delete;
    ~Sheet() = default;

    [[nodiscard]] const KeyPath& address() const { return address_; }
    [[nodiscard]] const Content& names() const { return names_; }
    /// A struct whose fields are the parts of its kind.
    [[nodiscard]] const Type& type() const { return type_; }
    [[nodiscard]] const std::string& parent() const { return parent_; }
    /// "extends", or "prefab" for an object.
    [[nodiscard]] std::string parent_key() const { return address_.size() > 2 ? std::string(type_.name) : "extends"; }
    /// Whether a base, or a level that its own extends, has it too.
    [[nodiscard]] bool is_inherited() const { return is_inherited_; }

    [[nodiscard]] Slot root() const;
    /// A struct's are all that it may have; those of anything else are the ones that it has.
    [[nodiscard]] std::vector<Slot> children(const Slot& slot) const;
    /// An entry of a map is found even if it is not there yet.
    [[nodiscard]] std::optional<Slot> find(const KeyPath& path) const;
    /// Keys of a struct's own table that mean nothing.
    [[nodiscard]] std::vector<std::string> strays(const Slot& slot) const;

    /// Reads a value as loading would. The error has no place.
    Result<> bind(const Slot& slot, const Json& value, void* into) const;
    /// Whatever of it is sound, over `value`, which must be of the slot's type.
    template <class T>
    [[nodiscard]] T read(const KeyPath& path, T value = {}) const {
        if (const std::optional<Slot> slot = find(path); slot && !slot->value().is_null()) {
            std::ignore = bind_as(type_of<T>(), *slot, slot->value(), &value);
        }
        return value;
    }

private:
    Result<> bind_as(const Type& type, const Slot& slot, const Json& value, void* into) const;
    [[nodiscard]] const Json& defaults_of(const Type& type) const;
    void add_fields(const Slot& table, const Type& record, const Json& fallback, std::vector<Slot>& into) const;
    void add_variant(const Slot& table, const Type& type, const Field& tag, const Json& fallback,
                     std::vector<Slot>& into) const;

    const Content& names_;
    KeyPath address_;
    Type type_;
    Json own_;
    Json inherited_;
    Json whole_;
    std::string parent_;
    bool is_inherited_;
    mutable std::map<const Type*, Json> defaults_;
};

/// Null if there is no such definition.
[[nodiscard]] std::unique_ptr<Sheet> open_sheet(const Catalogue& catalogue, const KeyPath& address);

/// To three places, and whole numbers as such.
void round_numbers(Json& json);
/// What a new entry of this type starts as.
[[nodiscard]] Json blank(const Type& type, const Field& field);
/// A described value as content writes it, with no more digits than a designer would type.
[[nodiscard]] Json tidy_json(const Type& type, const void* value);
template <class T>
[[nodiscard]] Json tidy_json(const T& value) {
    return tidy_json(type_of<T>(), &value);
}

}  // namespace enfilade::editor
