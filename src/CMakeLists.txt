dwb_layer(base LINKS Qt6::Core Qt6::Network tl::expected dwb_resources dwb_translations)
dwb_layer(core)
dwb_layer(analysis LINKS Boost::headers)
dwb_layer(formats)
dwb_layer(store USES analysis formats LINKS Qt6::Sql SQLite::SQLite3)
dwb_layer(llm LINKS Boost::headers)
dwb_layer(hub USES formats)
dwb_layer(sandbox)
dwb_layer(agents USES llm sandbox)
dwb_layer(users USES llm)
dwb_layer(grading USES formats sandbox)
dwb_layer(scoring USES llm)
dwb_layer(runner USES analysis formats store llm sandbox agents users grading scoring LINKS Qt6::DBus)
dwb_layer(endpoints USES formats store llm hub agents runner LINKS qt6keychain)
dwb_layer(reading USES analysis formats store llm agents grading scoring runner)
dwb_layer(scans USES analysis formats store llm scoring runner endpoints reading)
dwb_layer(exchange USES analysis formats store sandbox agents runner reading scans)
dwb_layer(tasks USES analysis formats store llm hub sandbox grading scoring runner endpoints reading exchange)
dwb_layer(experiments USES analysis formats store sandbox agents grading scoring runner endpoints reading scans tasks)
dwb_layer(executors USES analysis store sandbox agents runner endpoints reading exchange tasks experiments)
dwb_layer(labels USES analysis formats store scoring reading scans)
dwb_layer(reports USES analysis formats store reading scans labels)
dwb_layer(upkeep USES formats store sandbox endpoints reading exchange reports)
dwb_layer(figures WIDGETS USES formats LINKS QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg)
dwb_layer(ui WIDGETS USES analysis formats store hub sandbox grading scoring runner endpoints reading scans exchange tasks experiments executors labels reports upkeep figures LINKS dwb_look)
dwb_layer(cli USES analysis formats store hub sandbox grading scoring runner endpoints reading scans exchange tasks experiments executors labels reports upkeep LINKS CLI11::CLI11)

set_source_files_properties(base/application.cpp PROPERTIES COMPILE_DEFINITIONS
    "DWB_VERSION=\"${PROJECT_VERSION}\";DWB_HELPER_FOLDER=\"../${DWB_HELPER_FOLDER}\"")
# Without optimization, the sanitized tests would spend minutes in their loops.
set_source_files_properties(analysis/anytime.cpp analysis/permutation.cpp analysis/resampling.cpp
    PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
# Each protocol names its functions alike.
set_source_files_properties(llm/anthropic.cpp llm/ollama.cpp llm/openai_chat.cpp llm/openai_responses.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(dwb_base SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_include_directories(dwb_formats SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(dwb_formats PRIVATE tomlplusplus::tomlplusplus LibArchive::LibArchive yaml-cpp ${CSV_LIBRARY} ${MD4C_LIBRARY}
    ${ZSTD_LIBRARY})
target_link_libraries(dwb_base PRIVATE CURL::libcurl ${NETTLE_LIBRARY} ${ZSTD_LIBRARY})
set_target_properties(dwb_ui PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/forms)

add_executable(dwb-parquet parquet/main.cpp)
target_include_directories(dwb-parquet SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(dwb-parquet PRIVATE dwb::parquet)
# It limits its own memory, which the sanitizers' shadow would exceed.
target_compile_options(dwb-parquet PRIVATE -fno-sanitize=all)
target_link_options(dwb-parquet PRIVATE -fno-sanitize=all)

add_executable(dwb-bridge bridge/main.cpp)
add_executable(dwb-ask-user bridge/ask_user.cpp)
add_executable(dwb-launcher launcher/main.cpp)
# The first two run inside any task's image, and the launcher on any system.
foreach(program dwb-bridge dwb-ask-user dwb-launcher)
    target_compile_options(${program} PRIVATE -fno-sanitize=all -fno-exceptions)
    target_link_options(${program} PRIVATE -fno-sanitize=all -static)
endforeach()
target_link_options(dwb-launcher PRIVATE -s)
add_dependencies(dwb_agents dwb-bridge dwb-ask-user)

add_executable(dwb cli/main.cpp)
target_link_libraries(dwb PRIVATE dwb_cli)
add_dependencies(dwb dwb-parquet)

add_subdirectory(highlighter)
add_dependencies(dwb_ui dwb-highlight)

add_executable(dialogue-workbench ui/main.cpp)
target_link_libraries(dialogue-workbench PRIVATE dwb_ui)
