#pragma once

#include "content/node.hpp"
#include "enfilade/content/content.hpp"

namespace enfilade {

/// Reads TOML values into described ones, and reports all that is wrong with them.
class Binder {
public:
    /// A table being read, and the keys that it may have.
    struct Keys {
        const Node& table;
        std::vector<std::string_view> known;
        /// False if a variant's tag was wrong, so that it is unknown what else belongs there.
        bool complete = true;
    };

    /// The content needs only its names.
    Binder(const Content& content, Report& report) : content_(content), report_(report) {}

    void bind(const Node& node, const Type& type, const Field& field, void* value);
    /// Reads one field's key or keys from its owner's table. Returns whether the value was given or is inlined.
    bool bind_field(Keys& keys, const Field& field, void* value);
    /// Whether there is nothing to read for a field, and no need for it. Its key is then known, as if it had been read.
    static bool is_left_out(Keys& keys, const Field& field);
    void report_unknown_keys(const Keys& keys);
    /// Reports faults at the values that their paths lead to.
    void report(const Node& node, const Faults& faults);
    bool expect(const Node& node, Node::Sort sort, std::string_view wanted);
    /// Reports a name that no definition of a kind has. Looking for a near one takes time, so only the first few get
    /// it.
    void report_unknown(const Node& name, std::string_view kind, std::string_view more = "");

private:
    /// Counts the memory that values take. False once the work has been stopped.
    bool spend(const Node& node, std::size_t bytes);
    void bind_inline(Keys& keys, std::string_view tag_key, const Type& type, void* value);
    void bind_fields(Keys& keys, const Type& record, void* value);
    void bind_variant(Keys& keys, std::string_view tag_key, const Type& variant, void* value);
    void bind_table(const Node& node, const Type& type, void* value);
    void bind_map(const Node& node, const Type& type, const Field& field, void* value);
    void bind_held(const Node& node, std::string_view family, Held& held);
    void bind_reference(const Node& node, const Type& type, const Field& field, void* value);

    const Content& content_;
    Report& report_;
    std::size_t spent_ = 0;
    /// The messages that have been given a hint, by kind and name.
    std::map<std::pair<std::string_view, std::string>, std::string> unknown_;
};

}  // namespace enfilade
