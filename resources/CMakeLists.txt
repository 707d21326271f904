file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    cluster/* editions/* example/* icons/* migrations/* prompts/* reference/* sandbox/* scans/* scripts/* starter/*)
list(FILTER files EXCLUDE REGEX "__pycache__")

add_library(dwb_resources STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(dwb_resources PRIVATE Qt6::Core)
qt_add_resources(dwb_resources resources PREFIX / FILES ${files})
