find_package(OpenAL CONFIG REQUIRED)
find_package(Threads REQUIRED)
enfilade_module(audio USES features PRIVATE OpenAL::OpenAL Threads::Threads)
