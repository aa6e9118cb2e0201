# Links gRPC, protobuf and Abseil into the programs. As some fifty shared libraries, they take longer
# to load than a whole `hint` takes otherwise. A package leaves them shared, so that they get the
# system's updates.
option(HANGMAN_STATIC_RPC "Link gRPC, protobuf and Abseil statically, if all their archives exist" ON)

function(hangman_use_archives)
  get_directory_property(targets IMPORTED_TARGETS)
  list(FILTER targets INCLUDE REGEX "^(absl|gRPC|protobuf)::")
  foreach(target ${targets})
    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(SHARED|UNKNOWN)_LIBRARY$")
      get_target_property(shared ${target} LOCATION)
      string(REGEX REPLACE "\\.so[.0-9]*$" ".a" archive_of_${target} ${shared})
      list(APPEND libraries ${target})
    endif()
  endforeach()
  foreach(target ${libraries})
    if(NOT EXISTS ${archive_of_${target}})
      return()  # A mix would hold some of Abseil twice.
    endif()
  endforeach()
  foreach(target ${libraries})
    set_target_properties(${target} PROPERTIES
      MAP_IMPORTED_CONFIG_RELEASE Release IMPORTED_LOCATION_RELEASE ${archive_of_${target}})
  endforeach()
endfunction()

if(HANGMAN_STATIC_RPC AND NOT HANGMAN_SANITIZE)
  hangman_use_archives()
endif()
