#include <algorithm>

#include "enfilade/physics/physics.hpp"
#include "features/minds/trees.hpp"

namespace enfilade {
namespace {

/// The range of a note's number.
constexpr double largest = 1e15;

template <class T>
void add_name(Fields<T>& fields) {
    fields.add("name", &T::name, "Which note.").required().shorthand();
}

struct SetNote {
    std::string name;
    double number = 1;

    Progress attempt(Thinker& self) const {
        self.mind.notes[name].number = number;
        return Progress::success;
    }

    static void describe(Fields<SetNote>& fields) {
        fields.call("set_note", "Writes a number on the blackboard.");
        add_name(fields);
        fields.add("number", &SetNote::number, "What it becomes.").range(-largest, largest);
    }
};

struct AddToNote {
    std::string name;
    double number = 1;

    Progress attempt(Thinker& self) const {
        double& sum = self.mind.notes[name].number;
        sum = std::clamp(sum + number, -largest, largest);
        return Progress::success;
    }

    static void describe(Fields<AddToNote>& fields) {
        fields.call("add_to_note", "Adds to a number on the blackboard, which starts at 0.");
        add_name(fields);
        fields.add("number", &AddToNote::number, "How much.").range(-largest, largest);
    }
};

struct Remember {
    Whom whom = Whom::enemy;
    Subject subject;
    std::string name;
    bool place_only = false;

    Progress attempt(Thinker& self) const {
        const std::optional<Located> found = locate(self, whom, subject);
        if (found) {
            Note& note = self.mind.notes[name];
            note.who = place_only ? 0 : handle_of(found->entity);
            note.object.clear();
            note.place = glm::clamp(found->place, -1e8F, 1e8F);
        }
        return success_if(found.has_value());
    }

    static void describe(Fields<Remember>& fields) {
        fields.call("remember", "Writes someone, or a place, on the blackboard.");
        add_subject(fields);
        fields.add("as", &Remember::name, "Which note.").required();
        fields.add("place_only", &Remember::place_only, "The note keeps where they are now, and does not follow them.");
    }
};

struct ClearNote {
    std::string name;

    Progress attempt(Thinker& self) const {
        self.mind.notes.erase(name);
        return Progress::success;
    }

    static void describe(Fields<ClearNote>& fields) {
        fields.call("clear_note", "Takes a note off the blackboard.");
        add_name(fields);
    }
};

struct HasNote {
    std::string name;
    std::optional<double> at_least;
    std::optional<double> at_most;

    Progress attempt(Thinker& self) const {
        const auto found = self.mind.notes.find(name);
        const bool is_there = found != self.mind.notes.end();
        const double number = is_there ? found->second.number : 0;
        return success_if(
            at_least || at_most ? number >= at_least.value_or(number) && number <= at_most.value_or(number) : is_there);
    }

    static void describe(Fields<HasNote>& fields) {
        fields.call("has_note",
                    "Whether a note is there; or, with bounds, whether its number, or else 0, is within them.");
        add_name(fields);
        fields.add("at_least", &HasNote::at_least, "The lower bound.").range(-largest, largest);
        fields.add("at_most", &HasNote::at_most, "The upper bound.").range(-largest, largest);
    }
};

}  // namespace

void add_note_tasks(Registry& registry) {
    add_task<SetNote>(registry);
    add_task<AddToNote>(registry);
    add_task<Remember>(registry);
    add_task<ClearNote>(registry);
    add_task<HasNote>(registry);
}

}  // namespace enfilade
