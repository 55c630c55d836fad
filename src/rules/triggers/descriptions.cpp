#include "enfilade/rules/triggers/triggers.hpp"

namespace enfilade {

void Occasion::describe(Fields<Occasion>& fields) {
    fields.call("occasion", "What set a trigger off.");
    fields.add("subject", &Occasion::subject, "Who it was about.");
    fields.add("by", &Occasion::by, "Who caused it.");
}

void TriggerState::Record::describe(Fields<Record>& fields) {
    fields.call("trigger_record", "What a trigger has done.");
    fields.add("fired", &Record::fired, "How often.").range(0, 1e18);
    fields.add("last", &Record::last, "When it last fired.").range(-1e18, 1e18);
    fields.add("enabled", &Record::enabled, "Whether it may fire, if that has been changed.");
    fields.add("stopped", &Record::stopped, "Whether it was found in a loop.");
}

void TriggerState::Waiting::describe(Fields<Waiting>& fields) {
    fields.call("waiting_trigger", "A firing with actions left to do.");
    fields.add("trigger", &Waiting::trigger, "Of which trigger.");
    fields.add("action", &Waiting::action, "The next one, from 0.");
    fields.add("due", &Waiting::due, "When that is done.").range(-1e18, 1e18);
    fields.add("occasion", &Waiting::occasion, "What set it off.");
}

void TriggerState::describe(Fields<TriggerState>& fields) {
    fields.call("triggers", "What triggers have done, and have yet to do.");
    fields.add("records", &TriggerState::records, "By trigger.").state();
    fields.add("waiting", &TriggerState::waiting, "In the order in which they began to wait.").state();
}

}  // namespace enfilade
