#include <algorithm>

#include "core/wire.hpp"
#include "enfilade/core/codec.hpp"

namespace enfilade {

using detail::as;

void Encoder::put_number(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        bytes_.push_back(static_cast<std::byte>(number | 0x80U));
    }
    bytes_.push_back(static_cast<std::byte>(number));
}

void Encoder::put_raw(const void* data, std::size_t size) {
    const auto* first = static_cast<const std::byte*>(data);
    bytes_.insert(bytes_.end(), first, first + size);
}

void Encoder::put_text(std::string_view text) {
    put_number(text.size());
    put_raw(text.data(), text.size());
}

void Encoder::put_record(const Type& type, const void* value, const std::vector<bool>& left_out) {
    const auto each_field = [&](auto visit) {
        for (std::size_t i = 0; i < type.fields.size(); ++i) {
            if (left_out.empty() || !left_out[i]) {
                visit(type.fields[i]);
            }
        }
    };
    const auto [layout, is_new] = layouts_[&type].try_emplace(left_out, layout_count_);
    bytes_.push_back(static_cast<std::byte>(Wire::record));
    put_number(layout->second);
    if (is_new) {
        ++layout_count_;
        put_text(type.name);
        put_number(type.fields.size() - std::count(left_out.begin(), left_out.end(), true));
        each_field([&](const Field& field) { put_text(field.name); });
    }
    each_field([&](const Field& field) { write(field.type(), field.in(value)); });
}

void Encoder::write_changes(const Type& type, const void* value, const void* original) {
    std::vector<bool> same;
    same.reserve(type.fields.size());
    for (const Field& field : type.fields) {
        same.push_back(identical(field.type(), field.in(value), field.in(original)));
    }
    put_record(type, value, same);
}

void Encoder::write(const Type& type, const void* value) {
    const auto begin = [this](Wire wire) { bytes_.push_back(static_cast<std::byte>(wire)); };
    switch (type.form) {
        case Form::reference:
            if (names_ != nullptr) {
                const auto index = static_cast<std::uint32_t>(type.integer(value));
                begin(Wire::text);
                put_text(index == no_index ? "" : names_->name_of(type.name, index));
                break;
            }
            [[fallthrough]];
        case Form::boolean:
        case Form::integer:
        case Form::entity: {
            const std::int64_t number = type.integer(value);
            begin(Wire::integer);
            put_number((static_cast<std::uint64_t>(number) << 1U) ^ static_cast<std::uint64_t>(number >> 63U));
            break;
        }
        case Form::real:
            if (type.size == sizeof(double)) {
                begin(Wire::wide);
                put_raw(value, type.size);
                break;
            }
            [[fallthrough]];
        case Form::vector:
        case Form::rotation:
        case Form::color:
            begin(Wire::floats);
            put_number(type.size / sizeof(float));
            put_raw(value, type.size);
            break;
        case Form::text:
            begin(Wire::text);
            put_text(as<std::string>(value));
            break;
        case Form::bytes:
            begin(Wire::text);
            put_number(as<Bytes>(value).size());
            put_raw(as<Bytes>(value).data(), as<Bytes>(value).size());
            break;
        case Form::choice:
            begin(Wire::text);
            put_text(type.choices.at(static_cast<std::size_t>(type.integer(value))).name);
            break;
        case Form::list:
        case Form::optional: {
            const std::size_t count = type.count(value);
            const Type& element = type.element();
            begin(Wire::list);
            put_number(count);
            for (std::size_t i = 0; i < count; ++i) {
                write(element, type.at(value, i));
            }
            break;
        }
        case Form::map:
            begin(Wire::map);
            put_number(type.count(value));
            type.each(value, [this, &type](const void* key, const void* element) {
                write(type.key(), key);
                write(type.element(), element);
            });
            break;
        case Form::record:
            put_record(type, value, {});
            break;
        case Form::variant:
            write(type.alternatives[type.count(value)](), type.at(value, 0));
            break;
        case Form::open: {
            const Value* held = as<Held>(value).value.get();
            begin(Wire::list);
            put_number(held != nullptr ? 1 : 0);
            if (held != nullptr) {
                write(held->type(), held->data());
            }
            break;
        }
    }
}

}  // namespace enfilade
