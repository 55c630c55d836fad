#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace enfilade {

/// Stops the program with a message. For broken invariants, never for bad input.
[[noreturn]] void broken(std::string_view what);

/// An assertion that holds in every build.
inline void ensure(bool holds, std::string_view what) {
    if (!holds) [[unlikely]] {
        broken(what);
    }
}

/// Why something could not be done, in words for the user.
struct Error {
    std::string message;
};

/// A value, or the reason why there is none. `Result<>` is plain success or failure.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    /// Both convert, so a function returns a plain value or an `Error`.
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : value_(std::nullopt), error_(std::move(error)) {}

    /// True on success.
    explicit operator bool() const { return value_.has_value(); }
    /// Empty on success.
    [[nodiscard]] const Error& error() const { return error_; }

    /// These stop the program if there is no value.
    T& operator*() & { return checked(*this); }
    const T& operator*() const& { return checked(*this); }
    T operator*() && { return std::move(checked(*this)); }
    T* operator->() { return &checked(*this); }
    const T* operator->() const { return &checked(*this); }

private:
    static auto& checked(auto& self) {
        ensure(self.value_.has_value(), self.error_.message);
        return *self.value_;
    }

    std::optional<T> value_{std::in_place};
    Error error_;
};

}  // namespace enfilade
