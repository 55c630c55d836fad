#pragma once

#include <span>
#include <unordered_map>

#include "enfilade/core/describe.hpp"

/// Described values as bytes. Fields, choices and alternatives are stored by name, so the bytes still read after any
/// are added, reordered or renamed with `formerly`, and after fields are removed. A field whose type changes needs a
/// new name. Floats keep every bit.
namespace enfilade {

/// Lets references be stored by name. Without it they are stored as the host's own indices.
class Names {
public:
    virtual ~Names() = default;
    /// The index is that of a definition which exists.
    [[nodiscard]] virtual std::string_view name_of(std::string_view kind, std::uint32_t index) const = 0;
    /// Also knows former names.
    [[nodiscard]] virtual std::optional<std::uint32_t> index_of(std::string_view kind, std::string_view name) const = 0;
    /// The structs that an `AnyOf` of this family may hold.
    [[nodiscard]] virtual std::span<const Type* const> members_of(std::string_view /*family*/) const { return {}; }
};

/// Writes values one after another. A struct's field names are written once, at its first use.
class Encoder {
public:
    /// The names must outlive the encoder.
    explicit Encoder(const Names* names = nullptr) : names_(names) {}

    /// `value` points to one of that type.
    void write(const Type& type, const void* value);
    template <class T>
    void write(const T& value) {
        write(type_of<T>(), &value);
    }

    /// Writes only those fields of a struct that differ from the original's. Read it over a copy of the original.
    void write_changes(const Type& type, const void* value, const void* original);

    /// All that has been written.
    [[nodiscard]] const Bytes& bytes() const { return bytes_; }

private:
    void put_number(std::uint64_t number);
    void put_raw(const void* data, std::size_t size);
    void put_text(std::string_view text);
    void put_record(const Type& type, const void* value, const std::vector<bool>& left_out);

    const Names* names_;
    Bytes bytes_;
    /// By type, then by the fields left out: empty for none.
    std::unordered_map<const Type*, std::map<std::vector<bool>, std::size_t>> layouts_;
    std::size_t layout_count_ = 0;
};

/// Reads what an `Encoder` wrote, in the same order. Safe on any bytes: a value that reads without an error is finite,
/// in range and passes its checks.
class Decoder {
public:
    /// The bytes must outlive the decoder.
    explicit Decoder(std::span<const std::byte> bytes, const Names* names = nullptr);
    Decoder(Decoder&&) noexcept;
    Decoder& operator=(Decoder&&) noexcept;
    ~Decoder();

    /// Fields that the bytes lack keep what `value` holds. After an error, `value` is valid but unspecified, and every
    /// later read fails too.
    Result<> read(const Type& type, void* value);
    template <class T>
    Result<> read(T& value) {
        return read(type_of<T>(), &value);
    }

    /// Passes over one value of any type.
    Result<> skip();

private:
    class Reader;
    std::unique_ptr<Reader> reader_;
};

/// One value, on its own. The same value always gives the same bytes.
template <class T>
[[nodiscard]] Bytes to_bytes(const T& value, const Names* names = nullptr) {
    Encoder encoder(names);
    encoder.write(value);
    return encoder.bytes();
}

/// Reads what `to_bytes` wrote, over T's defaults. Fails as `Decoder::read` does.
template <class T>
Result<T> from_bytes(std::span<const std::byte> bytes, const Names* names = nullptr) {
    T value{};
    if (const Result<> read = Decoder(bytes, names).read(value); !read) {
        return read.error();
    }
    return value;
}

}  // namespace enfilade
