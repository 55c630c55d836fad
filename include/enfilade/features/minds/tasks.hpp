#pragma once

#include "enfilade/features/minds/minds.hpp"

/// A task is a described struct, whose fields are what a tree writes, with up to three functions. They keep the
/// contract of `Tasks`:
///
///     /// Changes nothing if it answers `running`, since what it replaces is yet to be cleaned up.
///     Progress attempt(Thinker& self) const;
///     /// For one that takes time: at once, then each time that the mind thinks. `memory` starts at 0, and is saved.
///     Progress work(Thinker& self, std::int32_t& memory) const;
///     /// Once, however it ended, and before its successor works.
///     void clean_up(Thinker& self) const;
///
/// Without `attempt` it always starts. A save that was made with another tree starts afresh with no `clean_up`: only
/// walking, facing and the `Intent` are reset.
namespace enfilade {

/// The one whose tree is running.
struct Thinker {
    World& world;
    EntityId entity = EntityId::none;
    Mind& mind;
    Random random;

    /// Of its feet.
    [[nodiscard]] Vec3 position() const;
    /// For a task's memory: a time from now, which is never 0, and whether it has come.
    [[nodiscard]] std::int32_t deadline(float seconds) const;
    [[nodiscard]] bool has_passed(std::int32_t deadline) const;
};

/// For a task that is a condition.
[[nodiscard]] constexpr Progress success_if(bool holds) {
    return holds ? Progress::success : Progress::failure;
}

/// What a task may be about, unless its `Subject` says otherwise.
enum class Whom { enemy, home, player, self };
std::vector<Choice> choices_of(Whom whom);

/// At most one is set.
struct Subject {
    std::string object;
    std::optional<Vec3> point;
    std::string note;

    static void describe(Fields<Subject>& fields);
};

/// Lets a task be written as `{ go_to = "home" }` or `{ go_to = { object = "gate" } }`.
template <class T>
void add_subject(Fields<T>& fields) {
    fields.add("the", &T::whom, "What it is about, unless it names an object, a point or a note.").shorthand();
    fields.add("subject", &T::subject, "What else it may be about.").inlined();
}

/// Where a task's subject is.
struct Located {
    /// `none` for a mere place, and for an enemy that is out of sight.
    EntityId entity = EntityId::none;
    /// The near side of something large, so that a gate is reached without reaching its middle.
    Vec3 place{0};
};

/// An enemy that is out of sight is where it was last known to be. Nothing if there is no such thing in this level,
/// now.
[[nodiscard]] std::optional<Located> locate(const Thinker& self, Whom whom, const Subject& subject = {});
/// Nothing if the entity is gone.
[[nodiscard]] std::optional<Located> locate(const Thinker& self, EntityId entity);

namespace detail {

struct TaskCalls {
    Progress (*attempt)(const void* task, Thinker&) = nullptr;
    Progress (*work)(const void* task, Thinker&, std::int32_t& memory) = nullptr;
    void (*clean_up)(const void* task, Thinker&) = nullptr;
};

/// Gives these calls to each leaf of a tree that is of this type.
void bind_task(Preparation& preparation, const Type& type, const TaskCalls& calls);

template <class T>
TaskCalls calls_of() {
    static_assert(requires { &T::attempt; } || requires { &T::work; }, "a task needs `attempt` or `work`");
    TaskCalls calls;
    if constexpr (requires { &T::attempt; }) {
        calls.attempt = [](const void* task, Thinker& self) { return as<T>(task).attempt(self); };
    }
    if constexpr (requires { &T::work; }) {
        calls.work = [](const void* task, Thinker& self, std::int32_t& memory) {
            return as<T>(task).work(self, memory);
        };
    }
    if constexpr (requires { &T::clean_up; }) {
        calls.clean_up = [](const void* task, Thinker& self) { as<T>(task).clean_up(self); };
    }
    return calls;
}

}  // namespace detail

/// Lets trees hold a T, under the name that it describes.
template <class T>
void add_task(Registry& registry) {
    registry.member<T>("node");
    registry.prepare(TreeId::kind, [](Preparation& preparation) {
        detail::bind_task(preparation, type_of<T>(), detail::calls_of<T>());
    });
}

}  // namespace enfilade
