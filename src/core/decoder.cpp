#include <algorithm>
#include <cstring>
#include <deque>

#include "core/faults.hpp"
#include "core/text.hpp"
#include "core/wire.hpp"
#include "enfilade/core/codec.hpp"

namespace enfilade {

using detail::as;

/// The first error empties what is left to read, so every loop ends and no later step needs to test for it.
class Decoder::Reader {
public:
    Reader(std::span<const std::byte> bytes, const Names* names) : rest_(bytes), names_(names) {}

    Result<> read_whole(const Type& type, void* value) {
        if (!error_) {
            path_.assign(1, type.form == Form::record ? type.name : "");
            read(type, Field{}, value);
        }
        return error_ ? Result<>(*error_) : Result<>();
    }

    Result<> skip_whole() {
        path_.clear();
        skip(0);
        return error_ ? Result<>(*error_) : Result<>();
    }

private:
    static constexpr std::size_t deepest = 200;
    static constexpr std::size_t most_memory = std::size_t{512} << 20U;
    /// About what the allocator and a map's links add to a value that is held on its own.
    static constexpr std::size_t node_overhead = 64;

    struct Layout {
        std::string_view name;
        std::vector<std::string_view> field_names;
        /// For each type that it has been read as, that type's field for each name.
        std::map<const Type*, std::vector<const Field*>> fields;
    };

    void fail(const std::string& message) {
        if (!error_) {
            std::string path;
            for (const std::string_view key : path_) {
                path = join_path(path, key);
            }
            error_ = Error{path.empty() ? message : path + ": " + message};
        }
        rest_ = {};
    }

    std::span<const std::byte> take(std::size_t size) {
        if (size > rest_.size()) {
            fail("the data ends too soon");
            return {};
        }
        const std::span<const std::byte> taken = rest_.first(size);
        rest_ = rest_.subspan(size);
        return taken;
    }

    void take_into(void* value, std::size_t size) { std::ranges::copy(take(size), static_cast<std::byte*>(value)); }

    std::uint64_t take_number() {
        std::uint64_t number = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            std::uint8_t byte = 0;
            take_into(&byte, 1);
            number |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                return number;
            }
        }
        fail("a number is too long");
        return 0;
    }

    /// Asked before each allocation that can be far larger than its bytes: two of them may stand for a whole struct.
    bool afford(std::size_t count, std::size_t size) {
        if (count > memory_left_ / size) {
            fail("the data would take more than the limit of 512 MiB of memory");
        } else {
            memory_left_ -= count * size;
        }
        return !error_;
    }

    /// A count of things that each take at least a byte.
    std::size_t take_count() {
        const std::uint64_t count = take_number();
        if (count > rest_.size()) {
            fail("the data ends too soon");
            return 0;
        }
        return count;
    }

    std::string_view take_text() {
        const std::span<const std::byte> text = take(take_count());
        return {reinterpret_cast<const char*>(text.data()), text.size()};
    }

    Wire take_wire() {
        Wire wire{};
        take_into(&wire, 1);
        return wire;
    }

    Layout* take_layout() {
        const std::uint64_t number = take_number();
        if (number == layouts_.size()) {
            Layout& layout = layouts_.emplace_back(Layout{take_text()});
            std::size_t left = take_count();
            afford(1 + left, sizeof(Layout));
            for (; left > 0 && !error_; --left) {
                layout.field_names.push_back(take_text());
            }
        } else if (number > layouts_.size()) {
            fail("a struct has no layout");
        }
        return error_ ? nullptr : &layouts_[number];
    }

    void skip(std::size_t depth) {
        std::size_t within = 0;
        switch (take_wire()) {
            case Wire::integer:
                take_number();
                break;
            case Wire::floats:
                take(take_count() * sizeof(float));
                break;
            case Wire::wide:
                take(sizeof(double));
                break;
            case Wire::text:
                take_text();
                break;
            case Wire::list:
                within = take_count();
                break;
            case Wire::map:
                within = 2 * take_count();
                break;
            case Wire::record:
                if (const Layout* layout = take_layout()) {
                    within = layout->field_names.size();
                }
                break;
            default:
                fail("a value is of an unknown sort");
        }
        if (depth > deepest) {
            fail("values are nested too deeply: the limit is 200");
        }
        for (; within > 0 && !error_; --within) {
            skip(depth + 1);
        }
    }

    bool read_integer(const Type& type, void* value) {
        const std::uint64_t folded = take_number();
        const auto number = static_cast<std::int64_t>((folded >> 1U) ^ (0 - (folded & 1U)));
        const bool is_integer = type.form == Form::integer || type.form == Form::entity ||
                                (type.form == Form::boolean && (number == 0 || number == 1)) ||
                                (type.form == Form::reference && names_ == nullptr);
        return is_integer && type.set_integer(value, number);
    }

    bool read_floats(const Type& type, void* value) {
        const bool is_floats = (type.form == Form::real && type.size == sizeof(float)) || type.form == Form::vector ||
                               type.form == Form::rotation || type.form == Form::color;
        if (!is_floats || take_count() * sizeof(float) != type.size) {
            return false;
        }
        take_into(value, type.size);
        return true;
    }

    bool read_text(const Type& type, const Field& field, void* value) {
        const std::string_view text = take_text();
        if (type.form == Form::text) {
            as<std::string>(value) = text;
        } else if (type.form == Form::bytes) {
            const auto bytes = std::as_bytes(std::span(text));
            as<Bytes>(value).assign(bytes.begin(), bytes.end());
        } else if (type.form == Form::choice) {
            const auto choice = std::ranges::find_if(type.choices, [&](const Choice& one) {
                return one.name == text || (!text.empty() && one.formerly == text);
            });
            if (choice == type.choices.end()) {
                fail("unknown choice " + in_quotes(text));
            } else {
                type.set_integer(value, choice - type.choices.begin());
            }
        } else if (type.form == Form::reference && names_ != nullptr) {
            const auto index = text.empty() && !field.is_required ? no_index : names_->index_of(type.name, text);
            if (!index) {
                fail("the game has no " + std::string(type.name) + " " + in_quotes(text));
            }
            type.set_integer(value, index.value_or(no_index));
        } else {
            return false;
        }
        return true;
    }

    bool read_held(std::string_view family, Held& held) {
        Layout* layout = take_wire() == Wire::record ? take_layout() : nullptr;
        if (layout == nullptr || names_ == nullptr) {
            return false;
        }
        const std::span<const Type* const> members = names_->members_of(family);
        const auto member =
            std::ranges::find_if(members, [&](const Type* one) { return one->is_called(layout->name); });
        if (member == members.end()) {
            fail("unknown " + std::string(family) + " " + in_quotes(layout->name));
        } else if (afford(1, (*member)->size + node_overhead)) {
            auto value = std::make_shared<Value>(**member);
            read_fields(*layout, **member, value->data());
            held.value = std::move(value);
        }
        return true;
    }

    bool read_list(const Type& type, const Field& field, void* value) {
        const std::size_t count = take_count();
        if (type.form == Form::open && count <= 1) {
            as<Held>(value) = {};
            return count == 0 || read_held(type.name, as<Held>(value));
        }
        if (type.form != Form::list && (type.form != Form::optional || count > 1)) {
            return false;
        }
        type.reset(value, type.form == Form::optional || afford(count, type.element().size) ? count : 0);
        for (std::size_t i = 0; i < count && !error_; ++i) {
            read(type.element(), field, type.item(value, i));
        }
        return true;
    }

    bool read_map(const Type& type, const Field& field, void* value) {
        if (type.form != Form::map) {
            return false;
        }
        type.reset(value, 0);
        Value key(type.key());
        std::size_t left = take_count();
        afford(left, type.key().size + type.element().size + node_overhead);
        for (; left > 0 && !error_; --left) {
            read(key.type(), Field{.is_required = true}, key.data());
            read(type.element(), field, type.entry(value, key.data()));
        }
        return true;
    }

    void read_fields(Layout& layout, const Type& type, void* value) {
        std::vector<const Field*>& fields = layout.fields[&type];
        for (std::size_t i = 0; i < layout.field_names.size() && !error_; ++i) {
            while (fields.size() < layout.field_names.size()) {
                fields.push_back(type.field(layout.field_names[fields.size()]));
            }
            path_.push_back(layout.field_names[i]);
            if (const Field* field = fields[i]; field != nullptr && path_.size() <= deepest) {
                read(field->type(), *field, field->in(value));
            } else {
                skip(path_.size());
            }
            path_.pop_back();
        }
        Faults faults;
        for (const Field& field : type.fields) {
            // The bytes may lack the field altogether, and systems follow a required reference without asking.
            if (field.is_required && field.type().form == Form::reference) {
                if (std::string fault = plain_fault(field.type(), field, field.in(value)); !fault.empty()) {
                    faults.push_back({std::string(field.name), std::move(fault)});
                }
            }
        }
        if (type.check && !error_ && faults.empty()) {
            type.check(value, faults);
        }
        if (!faults.empty()) {
            fail(std::string(trimmed(faults[0].path + " " + faults[0].message)));
        }
    }

    bool read_record(const Type& type, void* value) {
        Layout* layout = take_layout();
        if (layout == nullptr || (type.form != Form::record && type.form != Form::variant)) {
            return false;
        }
        if (type.form == Form::record) {
            read_fields(*layout, type, value);
            return true;
        }
        const auto held =
            std::ranges::find_if(type.alternatives, [&](TypeOf of) { return of().is_called(layout->name); });
        if (held == type.alternatives.end()) {
            fail("unknown type " + in_quotes(layout->name));
        } else {
            type.reset(value, static_cast<std::size_t>(held - type.alternatives.begin()));
            read_fields(*layout, (*held)(), type.item(value, 0));
        }
        return true;
    }

    bool read_as(Wire wire, const Type& type, const Field& field, void* value) {
        switch (wire) {
            case Wire::integer:
                return read_integer(type, value);
            case Wire::floats:
                return read_floats(type, value);
            case Wire::wide:
                if (type.form != Form::real || type.size != sizeof(double)) {
                    return false;
                }
                take_into(value, type.size);
                return true;
            case Wire::text:
                return read_text(type, field, value);
            case Wire::list:
                return read_list(type, field, value);
            case Wire::map:
                return read_map(type, field, value);
            case Wire::record:
                return read_record(type, value);
        }
        return false;
    }

    void read(const Type& type, const Field& field, void* value) {
        if (!read_as(take_wire(), type, field, value)) {
            fail("holds a value of another type");
        } else if (const std::string fault = plain_fault(type, field, value); !fault.empty()) {
            fail(fault);
        }
    }

    std::span<const std::byte> rest_;
    const Names* names_;
    std::deque<Layout> layouts_;
    std::vector<std::string_view> path_;
    std::optional<Error> error_;
    std::size_t memory_left_ = most_memory;
};

Decoder::Decoder(std::span<const std::byte> bytes, const Names* names)
    : reader_(std::make_unique<Reader>(bytes, names)) {}
Decoder::Decoder(Decoder&&) noexcept = default;
Decoder& Decoder::operator=(Decoder&&) noexcept = default;
Decoder::~Decoder() = default;

Result<> Decoder::read(const Type& type, void* value) {
    return reader_->read_whole(type, value);
}

Result<> Decoder::skip() {
    return reader_->skip_whole();
}

}  // namespace enfilade
